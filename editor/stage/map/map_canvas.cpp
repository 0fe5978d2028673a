#include "editor/stage/map/map_canvas.h"

#include "editor/stage/canvas/stage_overlay.h"
#include "editor/stage/edits/json_values.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/look/thumbnails.h"

#include "editor/stage/canvas/stage_geometry.h"
#include "editor/stage/inspector/form_parts.h"
#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

namespace footlight {
namespace {

/// Small, so that the canvas's whole-number zooms come in fine steps.
constexpr int cardSide = 40;
constexpr Size gap{14, 16};
constexpr double smallestLabelledCard = 48;

/// Where the line from a card's centre toward a point leaves it.
QPointF rimOf(const QRectF& card, QPointF toward) {
    const QPointF arm = toward - card.center();
    return card.center() +
           arm / std::max({std::abs(arm.x()) * 2 / card.width(), std::abs(arm.y()) * 2 / card.height(), 1.0});
}

} // namespace

MapCanvas::MapCanvas(StageContext& context, QWidget* parent)
    : PixelCanvas(parent), context_(context), game_(context.document().lastCheck().game), map_(GameMap::of(*game_)) {
    setAccessibleName(tr("Map of the game"));
    connect(&context, &StageContext::settled, this, &MapCanvas::refresh);
    connect(&context.document(), &Document::checked, this, &MapCanvas::refresh);
    connect(&context.studio().thumbnails(), &Thumbnails::changed, this, qOverload<>(&QWidget::update));
}

QRectF MapCanvas::cardOf(SceneId scene) const {
    const Point cell = map_.cells[scene.index()];
    const Vec2 corner{1.0 * cell.x * cellSize().width, 1.0 * cell.y * cellSize().height};
    return toWidget(Box::of(Rect::at({}, cardSize())).moved(corner));
}

void MapCanvas::paintOverlay(QPainter& painter) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    for (const GameMap::Link& link : map_.links)
        paintLink(painter, link);
    for (std::size_t index = 0; index < map_.cells.size(); ++index) {
        if (cardOf(SceneId::at(index)).intersects(rect()))
            paintCard(painter, SceneId::at(index));
    }
}

void MapCanvas::pointerPressed(const Pointer& pointer) {
    refresh();
    dragged_ = pointer.button == Qt::LeftButton ? sceneAt(pointer.inWidget) : SceneId();
    if (!dragged_)
        return;
    draggedFrom_ = map_.cells[dragged_.index()];
    context_.studio().selection().setScene(game_->nameOf(dragged_));
}

void MapCanvas::pointerMoved(const Pointer& pointer) {
    const Point cell = toPixel(Vec2{(pointer.position.x + gap.width / 2.0) / cellSize().width,
                                    (pointer.position.y + gap.height / 2.0) / cellSize().height});
    if (!dragged_ || std::ranges::find(map_.cells, cell) != map_.cells.end())
        return;
    map_.cells[dragged_.index()] = cell;
    update();
}

void MapCanvas::pointerReleased(const Pointer&) {
    const SceneId scene = std::exchange(dragged_, {});
    if (!scene || map_.cells[scene.index()] == draggedFrom_)
        return;
    // All are pinned, or the others would rearrange themselves around this one.
    Edit edit(context_.document(), tr("Arrange the map"));
    for (std::size_t index = 0; index < map_.cells.size(); ++index) {
        // The map may be of the game as it was a moment ago.
        const Item* item = context_.document().project().find(FileKind::Scene, game_->nameOf(SceneId::at(index)));
        if (item && item->json())
            edit.set(item->path, {"editor", "map"}, toJson(map_.cells[index]));
    }
    edit.commit();
}

void MapCanvas::pointerDoubleClicked(const Pointer& pointer) {
    open(sceneAt(pointer.inWidget));
}

void MapCanvas::keyPressEvent(QKeyEvent* event) {
    const SceneId current = game_->findScene(context_.studio().selection().scene());
    const Vec2 step = toVec2(stepOfKey(event->key()));
    if (isEnter(event->key()))
        open(current);
    if (!current || step == Vec2()) {
        PixelCanvas::keyPressEvent(event);
        return;
    }
    const auto cost = [&](Point cell) {
        const Vec2 arm = toVec2(cell - map_.cells[current.index()]);
        const double ahead = arm.x * step.x + arm.y * step.y;
        return ahead > 0 ? 2 * arm.length() - ahead : std::numeric_limits<double>::infinity();
    };
    const auto nearest = std::ranges::min_element(map_.cells, {}, cost);
    if (!std::isfinite(cost(*nearest)))
        return;
    const SceneId next = SceneId::at(nearest - map_.cells.begin());
    context_.studio().selection().setScene(game_->nameOf(next));
    if (!QRectF(rect()).contains(cardOf(next)))
        centreOn(toContent(cardOf(next).center()));
}

void MapCanvas::showEvent(QShowEvent* event) {
    PixelCanvas::showEvent(event);
    refresh();
}

void MapCanvas::refresh() {
    if (!isVisible())
        return;
    const Document& document = context_.document();
    if (document.checkSoon() && document.game() != game_) {
        game_ = document.game();
        map_ = GameMap::of(*game_);
        dragged_ = {};
    }
    Box all = Box::of(Rect::at({}, cardSize()));
    for (const Point cell : map_.cells)
        all = all.united({cell.x * 1.0 * cellSize().width, cell.y * 1.0 * cellSize().height,
                          (cell.x + 1.0) * cellSize().width - gap.width,
                          (cell.y + 1.0) * cellSize().height - gap.height});
    all = all.grown(gap.width / 2.0);
    if (const Rect whole = Rect::between(toPixel(all.left), toPixel(all.top), toPixel(all.right), toPixel(all.bottom));
        whole != content() && !dragged_)
        setContent(whole);
    update();
}

Size MapCanvas::cardSize() const {
    const int longer = std::max({1, game_->size.width, game_->size.height});
    return {std::max(cardSide / 2, cardSide * game_->size.width / longer),
            std::max(cardSide / 2, cardSide * game_->size.height / longer)};
}

Size MapCanvas::cellSize() const {
    return {cardSize().width + gap.width, cardSize().height + gap.height};
}

SceneId MapCanvas::sceneAt(QPointF inWidget) const {
    for (std::size_t index = 0; index < map_.cells.size(); ++index) {
        if (cardOf(SceneId::at(index)).contains(inWidget))
            return SceneId::at(index);
    }
    return {};
}

void MapCanvas::paintCard(QPainter& painter, SceneId scene) {
    const QRectF card = cardOf(scene);
    const std::string& name = game_->nameOf(scene);
    painter.fillRect(card, theme().base);
    if (const QImage picture = context_.studio().thumbnails().picture({FileKind::Scene, name}); !picture.isNull()) {
        QRectF place({}, QSizeF(picture.size()).scaled(card.size(), Qt::KeepAspectRatio));
        place.moveCenter(card.center());
        painter.drawImage(place, picture);
    }
    const bool isCurrent = name == context_.studio().selection().scene();
    painter.setPen(QPen(isCurrent ? theme().accent : theme().border, isCurrent ? 2 : 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(card.adjusted(-0.5, -0.5, 0.5, 0.5));
    if (card.width() < smallestLabelledCard)
        return;
    const QRectF label(card.left(), card.bottom() - fontMetrics().height() - 2, card.width(),
                       fontMetrics().height() + 2);
    const QString text = scene == game_->start ? tr("%1 (start)").arg(toQt(name)) : toQt(name);
    painter.fillRect(label, QColor(0, 0, 0, 170));
    painter.setPen(Qt::white);
    painter.drawText(label, Qt::AlignCenter,
                     fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(label.width()) - 6));
}

void MapCanvas::paintLink(QPainter& painter, const GameMap::Link& link) const {
    const bool isPortal = link.kind == GameMap::Link::Kind::Portal;
    const QRectF from = cardOf(link.from).adjusted(-3, -3, 3, 3);
    const QRectF to = cardOf(link.to).adjusted(-3, -3, 3, 3);
    // A link bows out to pass the cards between its ends, and a cue's a little, to keep clear of a portal's.
    const Point cells = map_.cells[link.to.index()] - map_.cells[link.from.index()];
    const bool passesCards = std::max(std::abs(cells.x), std::abs(cells.y)) > 1 && (cells.x == 0 || cells.y == 0);
    const QLineF normal = QLineF(from.center(), to.center()).normalVector().unitVector();
    const double bow = (passesCards                                  ? 1.1
                        : isPortal || (cells.x != 0 && cells.y != 0) ? 0
                                                                     : 0.15) *
                       (cells.x == 0 ? from.width() : from.height());
    const QPointF control = (from.center() + to.center()) / 2 + QPointF(normal.dx(), normal.dy()) * bow;
    const QPointF start = rimOf(from, control);
    const QPointF end = rimOf(to, control);
    QPainterPath path(start);
    path.quadTo(control, end);
    const QColor color = isPortal ? theme().violet : theme().dimText;
    painter.strokePath(path, QPen(color, isPortal ? 2 : 1.25, isPortal ? Qt::SolidLine : Qt::DashLine, Qt::FlatCap));
    paintArrowHead(painter, control, end, color);
    if (link.bothWays)
        paintArrowHead(painter, control, start, color);
}

void MapCanvas::open(SceneId scene) {
    if (scene)
        context_.studio().navigation().open({FileKind::Scene, game_->nameOf(scene)});
}

Workspace* makeMapWorkspace(StageContext& context, const ItemRef& game) {
    auto* workspace = new Workspace(context.studio(), game);
    auto* canvas = new MapCanvas(context, workspace);
    canvas->addZoomActions(context.studio().actions(), workspace);
    makeColumn(workspace)->addWidget(canvas);
    workspace->setFocusProxy(canvas);
    workspace->setHint(MapCanvas::tr("Solid arrows are portals, dashed ones are cues. Double-click opens a scene."));
    return workspace;
}

} // namespace footlight
