#include "editor/preview/game_screen.h"

#include "editor/preview/player_drag.h"
#include "editor/preview/preview.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/values/key_editor.h"
#include "editor/ui/widgets/empty_state.h"
#include "engine/cues/code.h"
#include "engine/draw/draw.h"
#include "player/headless/viewport.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace footlight {
namespace {

bool hearsKeys(const World& world) {
    const std::optional<ShownDialogue> dialogue = world.dialogue();
    return !world.game()->code->buttons.empty() || (dialogue && dialogue->waitsForAnswer) || world.hearsTyping();
}

} // namespace

GameScreen::GameScreen(Preview& preview, QWidget* parent)
    : QWidget(parent), preview_(preview),
      empty_(new EmptyState("play", tr("Your game plays here, and follows your edits as you make them."))),
      notice_(new QLabel(this)), toStage_(new QPushButton(icon("scene"), tr("Stage"), this)),
      drag_(new PlayerDrag(preview, this)) {
    setAccessibleName(tr("Game screen"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(empty_->addButton(tr("Play")), &QPushButton::clicked, this, &GameScreen::playRequested);
    empty_->cover(this);

    notice_->setObjectName("notice");
    notice_->setTextFormat(Qt::PlainText);
    notice_->setWordWrap(true);
    notice_->setMaximumHeight(80);
    notice_->installEventFilter(this);
    notice_->hide();
    toStage_->setToolTip(tr("Makes the game small, so that you can use the stage's tools while it plays"));
    toStage_->setAccessibleName(tr("Show the Stage"));
    toStage_->setFocusPolicy(Qt::TabFocus);
    toStage_->setGeometry({QPoint(4, 4), toStage_->sizeHint()});
    toStage_->hide();
    connect(toStage_, &QAbstractButton::clicked, this, &GameScreen::stageRequested);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addStretch();
    column->addWidget(notice_);
    connect(&preview, &Preview::changed, this, &GameScreen::refresh);
    connect(drag_, &PlayerDrag::changed, this, &GameScreen::refresh);
    connect(drag_, &PlayerDrag::began, this, &GameScreen::grabbed);
    connect(drag_, &PlayerDrag::clicked, this, &GameScreen::picked);
}

void GameScreen::setCoversStage(bool covers) {
    coversStage_ = covers;
    setAcceptDrops(covers);
    refresh();
}

void GameScreen::setOverlays(Overlays overlays) {
    overlays_ = overlays;
    refresh();
}

void GameScreen::refresh() {
    stale_ = true;
    empty_->setVisible(!preview_.playback());
    toStage_->setVisible(coversStage_ && !preview_.isRunning());
    if (const Playback* playback = preview_.playback()) {
        const QSize least = toQt(playback->world().game()->size).boundedTo({400, 300}).expandedTo({240, 160});
        if (std::exchange(leastSize_, least) != least)
            updateGeometry();
    }
    showNotice();
    followTyping();
    update();
}

/// An input method would swallow the keys that steer, so it is on only while the game hears typing.
void GameScreen::followTyping() {
    const bool heard = preview_.isRunning() && preview_.playback() && preview_.playback()->world().hearsTyping();
    if (heard != testAttribute(Qt::WA_InputMethodEnabled)) {
        unfinished_.clear();
        setAttribute(Qt::WA_InputMethodEnabled, heard);
    }
}

/// The editor keeps its own uses of the pointer's buttons and the wheel, unless the game has one.
bool GameScreen::takes(Key key) const {
    return preview_.isRunning() && preview_.playback()->world().hearsKey(key);
}

void GameScreen::showNotice() {
    const Notice notice = preview_.notice();
    if (notice.text == notice_->text())
        return;
    notice_->setText(notice.text);
    notice_->setStyleSheet(QStringLiteral("QLabel { color: white; padding: 4px 8px; background: %1; }")
                               .arg(notice.isError ? "#e8a02830" : "#d8202030"));
    const bool leads = !notice.place.file.empty();
    notice_->setCursor(leads ? Qt::PointingHandCursor : Qt::ArrowCursor);
    notice_->setToolTip(leads ? tr("Click to go there") : QString());
    notice_->setVisible(!notice.text.isEmpty());
}

bool GameScreen::eventFilter(QObject* watched, QEvent* event) {
    if (watched != notice_ || event->type() != QEvent::MouseButtonPress)
        return false;
    preview_.studio().navigation().goTo(preview_.notice().place);
    return true;
}

const Frame& GameScreen::frame() const {
    const Playback* playback = preview_.playback();
    if (playback && std::exchange(stale_, false)) {
        const World& world = playback->world();
        draw(world, frame_);
        const PlayerId player = preview_.subject().in(world);
        const bool hasTrail = player && overlays_.trails && !preview_.isRunning();
        trail_ = hasTrail ? drawTrail(playback->recording(), world, player, frame_) : Trail();
        drag_->drawGhost(frame_);
    }
    return frame_;
}

const Trail& GameScreen::trail() const {
    frame();
    return trail_;
}

Size GameScreen::deviceSize() const {
    return fromQt(size() * devicePixelRatioF());
}

QTransform GameScreen::pictureTransform() const {
    const Size picture = preview_.playback()->world().game()->size;
    const Rect shown = fitPicture(picture, deviceSize());
    const double ratio = devicePixelRatioF();
    return QTransform::fromTranslate(shown.x / ratio, shown.y / ratio)
        .scale(shown.width / ratio / picture.width, shown.height / ratio / picture.height);
}

QPoint GameScreen::toWidget(Point pixel) const {
    return toQt(toPixel(fromQt(pictureTransform().map(QPointF(pixel.x + 0.5, pixel.y + 0.5)))));
}

Point GameScreen::toGame(QPointF position) const {
    return toPicture(toPixel(fromQt(position * devicePixelRatioF())), preview_.playback()->world().game()->size,
                     deviceSize());
}

void GameScreen::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), preview_.playback() ? theme().canvas : theme().window);
    if (!preview_.playback())
        return;
    const World& world = preview_.playback()->world();
    // Every pixel is opaque, which spares Qt the blending.
    QImage picture(reinterpret_cast<const uchar*>(frame().pixels().data()), frame_.size().width, frame_.size().height,
                   QImage::Format_RGBX8888);
    painter.save();
    painter.setTransform(pictureTransform());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, painter.transform().m11() * devicePixelRatioF() < 0.999);
    painter.drawImage(0, 0, picture);
    painter.setClipRect(picture.rect());
    paintOverlays(painter, world, overlays_);
    paintTrail(painter, trail_);
    if (const PlayerId player = preview_.subject().in(world); player && !preview_.isRunning())
        paintWatched(painter, world, player);
    painter.restore();
    paintBadge(painter);
}

QString GameScreen::badgeText() const {
    if (!unfinished_.isEmpty())
        return unfinished_;
    if (QString hint = drag_->hint(); !hint.isEmpty())
        return hint;
    if (preview_.mode() == Preview::Mode::Paused)
        return preview_.subject() ? tr("Paused") : tr("Paused: click or drag a player");
    if (preview_.mode() == Preview::Mode::Replaying)
        return tr("Replay: press a key to take over");
    return !hasFocus() && hearsKeys(preview_.playback()->world()) ? tr("Click here to use the keys") : QString();
}

void GameScreen::paintBadge(QPainter& painter) const {
    const QString text = badgeText();
    if (text.isEmpty())
        return;
    QRectF badge(0, 4, fontMetrics().horizontalAdvance(text) + 12, fontMetrics().height() + 2);
    badge.moveRight(width() - 4);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(20, 20, 30, 170));
    painter.drawRoundedRect(badge, 4, 4);
    painter.setPen(Qt::white);
    painter.drawText(badge, Qt::AlignCenter, text);
}

bool GameScreen::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && preview_.isRunning()) {
        // The editor keeps its function keys and what is pressed with Ctrl or Alt.
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool isFunctionKey = key->key() >= Qt::Key_F1 && key->key() <= Qt::Key_F35;
        if (!isFunctionKey &&
            !key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
            event->accept();
            return true;
        }
    }
    if (event->type() == QEvent::ContextMenu && takes(Key::PointerRight) &&
        static_cast<QContextMenuEvent*>(event)->reason() == QContextMenuEvent::Mouse)
        return true;
    return QWidget::event(event);
}

void GameScreen::inputMethodEvent(QInputMethodEvent* event) {
    preview_.input().type(event->commitString().toStdString());
    unfinished_ = event->preeditString();
    update();
}

QVariant GameScreen::inputMethodQuery(Qt::InputMethodQuery query) const {
    // The candidates go beneath the badge, which shows the unfinished text.
    if (query == Qt::ImCursorRectangle)
        return QRect(width() - 4, 4, 1, fontMetrics().height() + 2);
    return QWidget::inputMethodQuery(query);
}

void GameScreen::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape || !drag_->cancel())
        passKey(*event, true);
}

void GameScreen::passKey(QKeyEvent& event, bool down) {
    if (!event.isAutoRepeat())
        preview_.input().setKey(keyOf(event), down);
    const bool isCommand =
        event.modifiers().testAnyFlags(Qt::MetaModifier) ||
        event.modifiers().testFlag(Qt::ControlModifier) != event.modifiers().testFlag(Qt::AltModifier);
    const bool isText = !event.text().isEmpty() && event.text().front().category() != QChar::Other_Control;
    if (down && isText && !isCommand && testAttribute(Qt::WA_InputMethodEnabled))
        preview_.input().type(event.text().toStdString());
    event.setAccepted(preview_.playback() != nullptr);
}

void GameScreen::focusInEvent(QFocusEvent*) {
    update();
}

void GameScreen::focusOutEvent(QFocusEvent*) {
    preview_.input().releaseAll();
    update();
}

bool GameScreen::focusNextPrevChild(bool next) {
    return !preview_.isRunning() && QWidget::focusNextPrevChild(next);
}

void GameScreen::mousePressEvent(QMouseEvent* event) {
    if (!preview_.playback())
        return;
    if (const Key key = keyOf(event->button()); key != Key::PointerLeft) {
        if (takes(key) || preview_.mode() == Preview::Mode::Playing)
            preview_.input().setKey(key, true);
    } else if (preview_.isRunning() && !event->modifiers().testFlag(Qt::ControlModifier)) {
        preview_.input().setPointerButton(toGame(event->position()), true);
    } else if (preview_.isRunning()) {
        emit picked(preview_.playback()->world().playerAt(toGame(event->position())));
    } else {
        drag_->press(toGame(event->position()), event->position());
    }
}

void GameScreen::mouseMoveEvent(QMouseEvent* event) {
    if (preview_.mode() == Preview::Mode::Playing)
        preview_.input().movePointer(toGame(event->position()));
    else if (preview_.playback() && event->buttons().testFlag(Qt::LeftButton))
        drag_->move(toGame(event->position()), event->position(), event->modifiers());
}

void GameScreen::mouseReleaseEvent(QMouseEvent* event) {
    if (preview_.playback() && event->button() == Qt::LeftButton) {
        preview_.input().setPointerButton(toGame(event->position()), false);
        drag_->release();
    } else {
        preview_.input().setKey(keyOf(event->button()), false);
    }
}

/// What is dragged from the browser is meant for the stage.
void GameScreen::dragEnterEvent(QDragEnterEvent* event) {
    if (!itemsIn(event->mimeData()).empty())
        QMetaObject::invokeMethod(this, &GameScreen::stageRequested, Qt::QueuedConnection);
}

void GameScreen::wheelEvent(QWheelEvent* event) {
    const bool isTaken = takes(Key::WheelUp) || takes(Key::WheelDown);
    if (isTaken || preview_.mode() == Preview::Mode::Playing)
        preview_.input().turnWheel(1.0 * event->angleDelta().y() / int{QWheelEvent::DefaultDeltasPerStep});
    event->setAccepted(isTaken);
}

} // namespace footlight
