#include "editor/cues/sentences/sentence_button.h"

#include "editor/cues/open_machine.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/look/thumbnails.h"

#include <QEvent>
#include <QPainter>

namespace footlight {
namespace {

constexpr int cornerWidth = 20;
constexpr std::size_t mostLines = 40;

} // namespace

SentenceButton::SentenceButton(const OpenMachine& machine, QWidget* parent)
    : QAbstractButton(parent), pictures_(machine) {
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::StrongFocus);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    connect(&machine.studio().thumbnails(), &Thumbnails::changed, this, qOverload<>(&QWidget::update));
}

void SentenceButton::setSentence(Sentence sentence) {
    sentence_ = std::move(sentence);
    // A name that is wider than a line is shortened.
    setToolTip(plainToolTip(sentence_.text()));
    wrappedFor_ = -1;
    updateGeometry();
    update();
}

const std::vector<SentenceLine>& SentenceButton::linesFor(int width) const {
    if (std::exchange(wrappedFor_, width) != width)
        lines_ =
            Typesetter(font(), lineHeight()).wrap(sentence_, std::max(60, width - indent_ - cornerWidth), mostLines);
    return lines_;
}

int SentenceButton::heightForWidth(int width) const {
    return heightOf(linesFor(width).size());
}

QRect SentenceButton::corner() const {
    return {width() - cornerWidth, 0, cornerWidth, heightOf(1)};
}

void SentenceButton::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange)
        wrappedFor_ = -1;
    QAbstractButton::changeEvent(event);
}

void SentenceButton::paintCard(QPainter& painter, const QColor& ground, bool isMarked) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() || isMarked ? theme().accent : underMouse() ? theme().dimText : theme().border);
    painter.setBrush(ground);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    QRectF room(indent_, 3, width(), lineHeight());
    for (const SentenceLine& line : linesFor(width())) {
        paintLine(painter, room, line, ground, pictures_);
        room.translate(0, lineHeight());
    }
}

void SentenceButton::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setOpacity(isEnabled() ? 1 : 0.5);
    paintCard(painter, theme().raised, false);
    footlight::icon(QStringLiteral("chevron_down"), theme().dimText).paint(&painter, corner().adjusted(2, 0, -5, 0));
}

} // namespace footlight
