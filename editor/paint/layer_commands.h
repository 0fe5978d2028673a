#pragma once

#include "editor/layers/arrangement.h"
#include "editor/paint/session.h"

#include <QCoreApplication>

namespace footlight::paint {

/// What can be done to the selected layers, and to their cels in the selected frames.
class LayerCommands {
    Q_DECLARE_TR_FUNCTIONS(footlight::paint::LayerCommands)

public:
    explicit LayerCommands(Session& session);

    /// Changes each of these layers, as one step.
    void change(const QString& label, const std::vector<int>& chosen, const std::function<void(layers::Layer&)>& apply,
                const QString& mergeKey = {});
    /// These two switch the others to whatever the first becomes.
    void toggleVisible(const std::vector<int>& chosen, int first);
    void toggleLocked(const std::vector<int>& chosen, int first);
    /// Hides all other layers, or shows them again.
    void showAlone(int alone);
    void rename();
    void move(int target, layers::Drop where);
    /// The selected cels go so many frames and layers on.
    void moveCels(int frames, int rows, bool copy);

    std::vector<QAction*> forToolBar;
    std::vector<QAction*> forMenu; ///< Null parts them into groups.
    std::vector<QAction*> forCels;

private:
    void addLayerCommands();
    void addCelCommands();
    void add();
    void addReference();
    void merge(const QString& label, const std::vector<int>& chosen);
    void mergeDown();
    void makeOrdinary();
    void changeCels(const QString& label, const std::function<void(layers::Cels&, std::span<const int>)>& apply);
    void setCelOpacity();
    const layers::Layer& current() const { return easel_.layerList()[easel_.layer()]; }
    std::string freeName(const QString& pattern) const;

    Session& session_;
    Easel& easel_;
    std::vector<layers::LayerId> hiddenForSolo_;
};

} // namespace footlight::paint
