#pragma once

#include "editor/project/browser_tree.h"

#include <QCoreApplication>

namespace footlight {

class Edit;
class Studio;

/// What the browser does with folders. Each is one undo step.
class BrowserFolders {
    Q_DECLARE_TR_FUNCTIONS(BrowserFolders)

public:
    using Entry = BrowserTree::Entry;

    BrowserFolders(Studio& studio, BrowserTree& tree) : studio_(studio), tree_(tree) {}

    /// Where the current row is, and asks for its name.
    void addFolder();
    void rename(const Entry& folder, const QString& name);
    /// Moves the selected items and folders that are of the folder's kind.
    void moveSelectedInto(const Entry& folder);
    /// Offers the folders in a list, in which a new one can be typed.
    void askWhereToMove();
    /// Takes the selected folders away, and the selected items out of theirs. What else was in a folder stays.
    void forgetSelected(Edit& edit) const;
    /// Puts each copy where its original is.
    static void fileCopies(Edit& edit, std::span<const ItemRef> originals, std::span<const ItemRef> copies);

private:
    Studio& studio_;
    BrowserTree& tree_;
};

} // namespace footlight
