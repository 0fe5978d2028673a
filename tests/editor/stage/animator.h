#pragma once

#include "editor/stage/sequence/sequence_panel.h"
#include "editor/stage/sequence/track_rows.h"
#include "tests/editor/stage/stage_rig.h"

#include <QMenu>
#include <QToolButton>

namespace footlight::test {

inline Texts twoBlocks(const std::string& more = {}) {
    Texts game = hallWith(R"({"color": "#304060", "size": [480, 240], "players": [
        {"name": "ann", "sprite": "block", "frame": 1, "x": 20, "y": 150},
        {"name": "bob", "sprite": "block", "frame": 2, "x": 50, "y": 180}])" +
                          more + "}");
    game["sprites/block.json"] =
        R"({"frame_size": [16, 16], "animations": {"walk": {"frames": [1, 2, 3], "ticks": 7}}})";
    game["sounds/beep.json"] = R"({"effect": {}})";
    return game;
}

inline const std::string stroll = R"j(, "sequences": {"intro": {"length": 300, "tracks": [
    {"player": "ann", "what": "path", "walk": "walk", "keys": [{"tick": 0, "value": [20, 150]}, {"tick": 60, "value": [220, 50]}]},
    {"what": "sound", "keys": [{"tick": 100, "value": "beep"}]}, {"what": "message", "keys": [{"tick": 9, "value": "go"}]}]}},
    "machine": {"steps": ["perform('intro')"], "cues": [{"on": "message go"}]})j";

/// The stage with its sequences.
struct Animator : StageRig {
    using StageRig::StageRig;

    TrackRows& rows() const { return find<TrackRows>(); }
    OpenSequence& sequence() const { return find<SequencePanel>().sequence(); }
    QString keysOf(std::size_t track) const { return at({"sequences", "intro", "tracks", track, "keys"}); }
    QPointF keyAt(std::size_t track, int tick) const { return {rows().xOf(tick), rows().yOf(track)}; }

    QToolButton& button(const QString& text) const {
        for (QToolButton* one : bench.findChildren<QToolButton*>()) {
            if (one->isVisible() && one->text() == text)
                return *one;
        }
        throw std::runtime_error("no button says " + text.toStdString());
    }
    void choose(const QString& menuButton, const QString& entry) {
        QTimer::singleShot(0, &bench, [&] {
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            for (QAction* action : menu->actions()) {
                if (action->text() == entry)
                    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
            }
            menu->close();
        });
        click(button(menuButton));
        QApplication::setActiveWindow(&bench);
        settle();
    }
    void scrub(int tick) const { dragIn(rows(), {rows().xOf(tick), 8}, {rows().xOf(tick), 8}); }
    void dragKeys(QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {}) const {
        rows().setFocus();
        dragIn(rows(), from, to, modifiers);
    }
};

} // namespace footlight::test
