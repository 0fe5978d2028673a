#pragma once

#include "editor/cues/chart/chart.h"
#include "editor/cues/sentences/reader.h"
#include "editor/cues/sentences/typesetter.h"

#include <QCoreApplication>

namespace footlight {

/// The few lines that a state's box or an arrow's label shows. The form has the rest.
struct BoxCaption {
    static constexpr int lineHeight = 16;

    struct Line {
        QString key{}; ///< "entering": it stands in a column of its own.
        SentenceLine text{};
        int indent = 0;   ///< Of the text, in pixels.
        ChartCueId cue{}; ///< Whose line it is, if not the state's.
    };

    std::vector<Line> lines{};
    int width = 0;

    int height() const { return static_cast<int>(lines.size()) * lineHeight; }
};

/// An overview leaves the actions out, so that a large machine can be read whole.
enum class DiagramDetail { Overview, Actions };

QFont captionFont();
QFont stateNameFont();

class CaptionWriter {
    Q_DECLARE_TR_FUNCTIONS(CaptionWriter)

public:
    CaptionWriter(const StateChart& chart, DiagramDetail detail, const CueReader& reader);

    /// Its actions, and those of its cues that have no arrow.
    BoxCaption ofState(ChartStateId state, std::span<const ChartCueId> cues);
    /// `fromInside` if the arrow leads to one of the state's own descendants. Without a cue, it is a history's default.
    BoxCaption ofArrow(ChartCueId cue, bool fromInside);

private:
    void addCue(ChartCueId cue, bool inLabel);
    void addActions(const QString& key, const Json& actions, std::size_t mostActions);
    void addWrapped(const Sentence& sentence, int indent, std::size_t mostLines);
    BoxCaption finish();

    const StateChart& chart_;
    DiagramDetail detail_;
    /// For each of `actionListKeys`.
    std::array<QString, 4> listWords_{tr("entering"), tr("steps"), tr("every tick"), tr("leaving")};
    const CueReader& reader_;
    Typesetter typesetter_;
    std::vector<BoxCaption::Line> lines_;
    int widest_ = 0;
};

} // namespace footlight
