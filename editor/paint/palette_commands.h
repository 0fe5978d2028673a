#pragma once

#include "editor/paint/picture/palette_edits.h"
#include "editor/paint/session.h"

#include <QCoreApplication>

namespace footlight::paint {

/// What can be done to the palette, and to the entries that `selected` gives in rising order.
class PaletteCommands {
    Q_DECLARE_TR_FUNCTIONS(footlight::paint::PaletteCommands)

public:
    PaletteCommands(Session& session, std::function<std::vector<int>()> selected);

    void move(int from, int to);
    /// The cycle that holds the first colour, or else the first cycle; -1 if there are none.
    int currentCycle() const;

    std::vector<QAction*> forToolBar;
    std::vector<QAction*> forMenu; ///< Null parts them into groups.
    QAction* removeCycle;

private:
    void add(const QString& label, const Palette& colors);
    void addRamp();
    void blend();
    void sort(ColorOrder order);
    void removeUnused(const std::vector<int>& entries);
    void share();
    void load();
    void merge();
    void save();
    void toggleTransparent();
    void addCycle();
    std::vector<int> allEntries() const;
    bool selectsRange(std::size_t atLeast) const;

    Session& session_;
    Easel& easel_;
    Toolbox& toolbox_;
    std::function<std::vector<int>()> selected_;
};

} // namespace footlight::paint
