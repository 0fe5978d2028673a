#pragma once

#include <QRect>
#include <functional>

class QWidget;

namespace footlight {
class Workbench;
}

/// Ways to find a control, wherever the window has put it. Each finds only what is in view.
namespace footlight::tutorial {

struct Target {
    QWidget* widget = nullptr;
    QRect part{}; ///< In the widget's own coordinates.

    explicit operator bool() const { return widget != nullptr; }
};

using Spot = std::function<Target(const Workbench&)>;

/// The tool button of an action.
Spot command(const QString& id);
/// By its object name, its accessible name or its text. A button also answers to the object name of its menu.
Spot control(const QString& name);
/// By the name of its class, within a widget of another.
Spot widgetOf(const char* type, const char* parentType = "QWidget");
/// The stage itself, or else its tab.
Spot stage();
/// A spot while the player alone is selected, and else the player's row in the cast.
Spot ofPlayer(const std::string& player, Spot spot);
/// The first of them that is in view.
Spot firstOf(std::vector<Spot> spots);

} // namespace footlight::tutorial
