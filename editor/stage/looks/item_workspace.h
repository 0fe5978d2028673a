#pragma once

#include "editor/stage/canvas/stage_context.h"
#include "editor/ui/window/workspace.h"

class QBoxLayout;

namespace footlight {

class EmptyState;

/// Shows one item's JSON, and gives way to a notice while that cannot be read.
class ItemWorkspace : public Workspace {
    Q_OBJECT

public:
    ItemWorkspace(StageContext& context, const ItemRef& item);

protected:
    /// Where the content goes.
    QBoxLayout& column() const { return *column_; }
    /// The item's JSON file, which a sprite may not have yet.
    std::string file() const;

    /// Called when it comes into view, and after each change while it is. Gives what keeps it from being shown.
    virtual Result<> showItem(const Item& shown) = 0;
    void refresh();
    void showEvent(QShowEvent* event) override;

private:
    QWidget* body_;
    QBoxLayout* column_;
    EmptyState* notice_;
    Place fault_;
};

} // namespace footlight
