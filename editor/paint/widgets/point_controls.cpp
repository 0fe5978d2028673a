#include "editor/paint/widgets/point_controls.h"

#include "editor/paint/picture/point_edits.h"
#include "editor/paint/tools/handles.h"
#include "editor/paint/tools/points.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/studio/uses.h"
#include "editor/ui/widgets/pixel_canvas.h"
#include "engine/project/views.h"

#include <QComboBox>
#include <QInputDialog>
#include <QPainter>

namespace footlight::paint {
namespace {

std::optional<std::string> askName(Session& session, const QString& title, const std::string& suggestion) {
    const std::string name =
        QInputDialog::getText(session.workspace, title, Easel::tr("Name:"), QLineEdit::Normal, toQt(suggestion))
            .trimmed()
            .toStdString();
    const bool taken = findPoint(session.easel.info(), name);
    if (taken && name != suggestion)
        session.studio.showError(Easel::tr("This sprite already has a point called '%1'.").arg(toQt(name)));
    return name.empty() || taken ? std::nullopt : std::optional(name);
}

void choose(Session& session, std::string name) {
    session.toolbox.point = std::move(name);
    emit session.toolbox.changed();
}

void addPoint(Session& session) {
    const auto name = askName(session, Easel::tr("New Point"), freePointName(session.easel.info()));
    const auto add = [&](SpriteInfo& info) {
        const Point middle{info.sheet.frameSize.width / 2, info.sheet.frameSize.height / 2};
        info.points.push_back({.name = *name, .places = std::vector(info.sheet.frameCount(), middle)});
    };
    if (name && session.easel.changeSettings(Easel::tr("Add point"), add))
        choose(session, *name);
}

void renamePoint(Session& session) {
    const std::string old = currentPoint(session.easel, session.toolbox)->name;
    const auto name = askName(session, Easel::tr("Rename Point"), old);
    if (!name)
        return;
    renameAt(session.studio, session.easel.settingsPath(), {SpriteView::pointsKey, old}, toQt(*name));
    if (findPoint(session.easel.info(), *name))
        choose(session, *name);
}

std::vector<Place> usesOfPoint(const Session& session, const std::string& name) {
    return usesOf(session.studio.document(), session.easel.settingsPath(), {SpriteView::pointsKey, name});
}

void deletePoint(Session& session) {
    const std::string name = currentPoint(session.easel, session.toolbox)->name;
    if (!confirmRemoval(session.studio, session.workspace, toQt(name), usesOfPoint(session, name)))
        return;
    session.easel.changeSettings(Easel::tr("Delete point"), [&](SpriteInfo& info) {
        std::erase_if(info.points, [&](const SpritePoint& point) { return point.name == name; });
    });
}

void showUses(Session& session) {
    const std::string name = currentPoint(session.easel, session.toolbox)->name;
    session.studio.navigation().showUses(toQt(name), usesOfPoint(session, name));
}

} // namespace

QWidget* makePointList(Session& session) {
    auto* list = new QComboBox;
    list->setObjectName("points");
    list->setAccessibleName(Easel::tr("Point"));
    list->setToolTip(Easel::tr("The point that a click moves"));
    list->setPlaceholderText(Easel::tr("No points"));
    list->setFocusPolicy(Qt::TabFocus);
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list->setMinimumContentsLength(static_cast<int>(list->placeholderText().size()));
    const auto refresh = [&session, list] {
        list->clear();
        for (const SpritePoint& point : session.easel.info().points)
            list->addItem(toQt(point.name));
        if (const SpritePoint* current = currentPoint(session.easel, session.toolbox))
            list->setCurrentIndex(list->findText(toQt(current->name)));
    };
    QObject::connect(&session.toolbox, &Toolbox::changed, list, refresh);
    QObject::connect(list, &QComboBox::textActivated, list,
                     [&session](const QString& name) { choose(session, name.toStdString()); });
    refresh();
    return list;
}

std::vector<QAction*> addPointCommands(Session& session) {
    const auto command = [&session](const ActionSpec& spec, void (*run)(Session&)) {
        return session.addCommand(
            spec, [&session, run] { run(session); }, [&session] { return !session.easel.info().points.empty(); });
    };
    return {session.addCommand({"paint.add_point", Easel::tr("New Point…"), "add"}, [&session] { addPoint(session); }),
            command({"paint.rename_point", Easel::tr("Rename Point…"), "rename"}, renamePoint),
            command({"paint.point_uses", Easel::tr("Find Uses of the Point"), "search"}, showUses),
            command({"paint.delete_point", Easel::tr("Delete Point"), "delete"}, deletePoint)};
}

void paintPoints(QPainter& painter, const PixelCanvas& canvas, const Easel& easel, const Toolbox& toolbox) {
    const auto centreOf = [&](const SpritePoint& point, int frame) {
        const Point place = point.in(frame) + frameCorner(easel);
        return canvas.toWidget(Vec2{1.0 * place.x, 1.0 * place.y});
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const SpritePoint& point : easel.info().points) {
        const bool isCurrent = &point == currentPoint(easel, toolbox);
        const QPointF centre = centreOf(point, easel.frame());
        if (const auto before = neighbourOf(easel.frame(), -1, easel.sheet(), easel.animation()); before && isCurrent) {
            painter.setPen(QPen(Qt::white, 1.5, Qt::DotLine));
            painter.setBrush(Qt::NoBrush);
            painter.drawLine(centreOf(point, *before), centre);
            painter.drawEllipse(centreOf(point, *before), 4, 4);
        }
        painter.setPen(QPen(Qt::black, 1.5));
        painter.setBrush(isCurrent ? theme().teal : QColor(Qt::lightGray));
        painter.drawEllipse(centre, 5, 5);
        const QString name = toQt(point.name);
        const QRectF label(centre + QPointF(8, -8 - painter.fontMetrics().height()),
                           QSizeF(painter.fontMetrics().horizontalAdvance(name) + 8, painter.fontMetrics().height()));
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0, 0, 0, 190));
        painter.drawRoundedRect(label, 3, 3);
        painter.setPen(isCurrent ? Qt::white : Qt::lightGray);
        painter.drawText(label, Qt::AlignCenter, name);
    }
    painter.restore();
}

} // namespace footlight::paint
