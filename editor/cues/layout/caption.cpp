#include "editor/cues/layout/caption.h"

#include <QApplication>
#include <QtMath>

namespace footlight {
namespace {

constexpr int widestInState = 216;
constexpr int widestInMachine = 408;
constexpr int widestInLabel = 184;
constexpr int widestInOverview = 144;
constexpr int blockIndent = 10;
constexpr int keyGap = 6;

QFont diagramFont(int pixels, QFont::Weight weight) {
    QFont font = QApplication::font();
    font.setPixelSize(pixels);
    font.setWeight(weight);
    // Hinted text would take another width at each zoom.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

struct IndentedAction {
    const Json* json = nullptr; ///< Null for the `else` of a block.
    int indent = 0;
};

void flatten(const Json& actions, int indent, std::vector<IndentedAction>& flat) {
    for (const Json& action : actions.items) {
        flat.push_back({&action, indent});
        flatten(action["then"], indent + blockIndent, flat);
        flatten(action["do"], indent + blockIndent, flat);
        if (!action["else"].items.empty())
            flat.push_back({nullptr, indent});
        flatten(action["else"], indent + blockIndent, flat);
    }
}

} // namespace

QFont captionFont() {
    return diagramFont(11, QFont::Normal);
}

QFont stateNameFont() {
    return diagramFont(13, QFont::DemiBold);
}

CaptionWriter::CaptionWriter(const StateChart& chart, DiagramDetail detail, const CueReader& reader)
    : chart_(chart), detail_(detail), reader_(reader), typesetter_(captionFont(), BoxCaption::lineHeight) {}

BoxCaption CaptionWriter::ofState(ChartStateId state, std::span<const ChartCueId> cues) {
    widest_ = chart_[state].children.empty() && state != rootState ? widestInState : widestInMachine;
    for (std::size_t list = 0; list < actionListKeys.size(); ++list)
        addActions(listWords_[list], (*chart_[state].json)[actionListKeys[list]], chart_.states().size() == 1 ? 12 : 4);
    for (const ChartCueId cue : cues) {
        const std::size_t first = lines_.size();
        addCue(cue, false);
        for (BoxCaption::Line& line : std::span(lines_).subspan(first))
            line.cue = cue;
    }
    return finish();
}

BoxCaption CaptionWriter::ofArrow(ChartCueId cue, bool fromInside) {
    widest_ = detail_ == DiagramDetail::Actions ? widestInLabel : widestInOverview;
    if (fromInside)
        addWrapped(
            Sentence::ofRemark(chart_[cue].state == rootState ? tr("from any state") : tr("from any state in here")), 0,
            2);
    if (cue)
        addCue(cue, true);
    else
        addWrapped(Sentence::ofRemark(tr("at first")), 0, 1);
    return finish();
}

void CaptionWriter::addCue(ChartCueId cue, bool inLabel) {
    const std::size_t mostActions = detail_ == DiagramDetail::Overview ? 0
                                    : inLabel                          ? 2
                                    : chart_.states().size() == 1      ? 8
                                                                       : 3;
    addWrapped(reader_.cue(*chart_[cue].json, mostActions, !inLabel), 0, 4 + mostActions);
}

void CaptionWriter::addActions(const QString& key, const Json& actions, std::size_t mostActions) {
    constexpr std::size_t mostLinesOfEach = 4;
    std::vector<IndentedAction> flat;
    if (detail_ == DiagramDetail::Actions)
        flatten(actions, 0, flat);
    const std::size_t first = lines_.size();
    const std::size_t shown = flat.size() > mostActions ? mostActions - 1 : flat.size();
    const Sentence otherwise = Sentence::ofWords(reader_.showsCode ? QStringLiteral("else") : tr("otherwise"));
    for (const auto& [json, indent] : std::span(flat).first(shown)) {
        const std::size_t next = lines_.size() + 1;
        addWrapped(json ? reader_.action(*json) : otherwise, indent, mostLinesOfEach);
        for (BoxCaption::Line& line : std::span(lines_).subspan(next))
            line.indent += blockIndent;
    }
    if (shown < flat.size())
        addWrapped(Sentence::ofRemark(tr("and %n more", nullptr, static_cast<int>(flat.size() - shown))), 0, 1);
    if (!flat.empty())
        lines_[first].key = key;
}

void CaptionWriter::addWrapped(const Sentence& sentence, int indent, std::size_t mostLines) {
    for (SentenceLine& line : typesetter_.wrap(sentence, std::max(widest_ / 2, widest_ - indent), mostLines))
        lines_.push_back({{}, std::move(line), indent});
}

BoxCaption CaptionWriter::finish() {
    BoxCaption caption{std::exchange(lines_, {})};
    int column = 0;
    for (const BoxCaption::Line& line : caption.lines)
        column = std::max(column, line.key.isEmpty() ? 0 : qCeil(typesetter_.widthOf(line.key)) + keyGap);
    for (BoxCaption::Line& line : caption.lines) {
        line.indent += line.cue ? 0 : column;
        caption.width = std::max(caption.width, line.indent + qCeil(line.text.width()));
    }
    return caption;
}

} // namespace footlight
