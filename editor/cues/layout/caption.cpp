#include "editor/cues/layout/caption.h"

#include "editor/ui/conversions.h"

#include <QApplication>

namespace footlight {
namespace {

constexpr int widestInState = 216;
constexpr int widestInLabel = 168;
constexpr int widestInOverview = 128;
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

void flatten(const Json& actions, int indent, std::vector<BoxCaption::Line>& lines) {
    for (const Json& action : actions.items) {
        lines.push_back({{}, toQt(headlineOf(action)), CodeKind::Statement, indent});
        flatten(action["then"], indent + blockIndent, lines);
        flatten(action["do"], indent + blockIndent, lines);
        if (!action["else"].items.empty())
            lines.push_back({{}, QStringLiteral("else"), CodeKind::Expression, indent});
        flatten(action["else"], indent + blockIndent, lines);
    }
}

} // namespace

QFont captionFont() {
    return diagramFont(11, QFont::Normal);
}

QFont stateNameFont() {
    return diagramFont(13, QFont::DemiBold);
}

CaptionWriter::CaptionWriter(const StateChart& chart, DiagramDetail detail)
    : chart_(chart), detail_(detail), metrics_(captionFont()) {}

BoxCaption CaptionWriter::ofState(ChartStateId state, std::span<const ChartCueId> cues) {
    widest_ = chart_[state].children.empty() && state != rootState ? widestInState : 2 * widestInState;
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
    if (cue)
        addCue(cue, true);
    else
        lines_.push_back({{}, tr("at first")});
    if (fromInside)
        lines_.insert(lines_.begin(),
                      {{}, chart_[cue].state == rootState ? tr("from any state") : tr("from any state in here")});
    return finish();
}

void CaptionWriter::addCue(ChartCueId cue, bool inLabel) {
    const Json& json = *chart_[cue].json;
    if (json["on"])
        lines_.push_back({inLabel ? QString() : tr("when"), toQt(json["on"].textOr()), CodeKind::Trigger});
    else if (!json["if"])
        lines_.push_back({inLabel ? QString() : tr("when"), tr("at once")});
    if (json["if"])
        addWrapped(tr("if"), toQt(json["if"].textOr()), CodeKind::Expression);
    addActions(tr("do"), json["do"], inLabel ? 2 : chart_.states().size() == 1 ? 8 : 3);
    if (!inLabel)
        for (const std::string& target : stateNamesIn(json["to"]))
            lines_.push_back({tr("go to"), toQt(target)});
}

void CaptionWriter::addActions(const QString& key, const Json& actions, std::size_t mostLines) {
    std::vector<BoxCaption::Line> lines;
    if (detail_ == DiagramDetail::Actions)
        flatten(actions, 0, lines);
    if (lines.size() > mostLines) {
        const auto more = static_cast<int>(lines.size() - mostLines + 1);
        lines.resize(mostLines - 1);
        lines.push_back({{}, tr("and %n more", nullptr, more)});
    }
    if (!lines.empty())
        lines[0].key = key;
    lines_.insert(lines_.end(), lines.begin(), lines.end());
}

/// A condition is broken before its `and` and `or`, since its end matters as much as its start.
void CaptionWriter::addWrapped(const QString& key, const QString& text, CodeKind code) {
    constexpr int mostBreaks = 2;
    int begin = 0;
    int lastJoin = 0;
    int breaks = 0;
    const auto breakIfWide = [&](int end) {
        if (breaks < mostBreaks && lastJoin > begin && widthOf(text.sliced(begin, end - begin)) > widest_) {
            lines_.push_back({breaks++ == 0 ? key : QString(), text.sliced(begin, lastJoin - begin).trimmed(), code});
            begin = lastJoin;
        }
        lastJoin = end;
    };
    for (const CodeToken& token : tokenize(text, code))
        if (token.kind == CodeToken::Kind::Keyword && (token.in(text) == u"and" || token.in(text) == u"or"))
            breakIfWide(token.begin);
    breakIfWide(static_cast<int>(text.size()));
    lines_.push_back({breaks == 0 ? key : QString(), text.sliced(begin), code});
}

BoxCaption CaptionWriter::finish() {
    BoxCaption caption{std::exchange(lines_, {})};
    int column = 0;
    for (const BoxCaption::Line& line : caption.lines)
        column = std::max(column, line.key.isEmpty() ? 0 : widthOf(line.key) + keyGap);
    bool keyed = false;
    for (BoxCaption::Line& line : caption.lines) {
        keyed = keyed || !line.key.isEmpty();
        line.text = line.text.left(400).replace(u'\n', u' ');
        if (widthOf(line.text) > widest_ - line.indent)
            line.text = metrics_.elidedText(line.text, Qt::ElideRight, widest_ - line.indent);
        line.indent += keyed ? column : 0;
        caption.width = std::max(caption.width, line.indent + widthOf(line.text));
    }
    return caption;
}

int CaptionWriter::widthOf(const QString& text) {
    int& width = widths_[text];
    if (width == 0)
        width = static_cast<int>(std::ceil(metrics_.horizontalAdvance(text)));
    return width;
}

} // namespace footlight
