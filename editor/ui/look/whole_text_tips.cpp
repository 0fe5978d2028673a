#include "editor/ui/look/whole_text_tips.h"

#include "editor/ui/conversions.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QHelpEvent>
#include <QLineEdit>
#include <QTextDocument>
#include <QToolTip>

namespace footlight {
namespace {

/// Empty if all of it shows.
QString shortenedText(const QWidget* widget, QPoint point) {
    const auto unlessItFits = [widget](const QString& text, int margins) {
        return widget->fontMetrics().horizontalAdvance(text) > widget->width() - margins ? text : QString();
    };
    if (const auto* box = qobject_cast<const QComboBox*>(widget))
        return unlessItFits(box->currentText(), box->itemIcon(box->currentIndex()).isNull() ? 32 : 56);
    if (const auto* field = qobject_cast<const QLineEdit*>(widget))
        return field->text().isEmpty() ? unlessItFits(field->placeholderText(), 12) : QString();
    const auto* view = static_cast<const QAbstractItemView*>(widget->parentWidget());
    const QModelIndex row = view->indexAt(point);
    const bool isShortened = row.isValid() && view->sizeHintForIndex(row).width() > view->visualRect(row).width();
    return isShortened && !row.data(Qt::ToolTipRole).isValid() ? row.data().toString() : QString();
}

} // namespace

void WholeTextTips::watch(QWidget* widget) {
    if (qobject_cast<QComboBox*>(widget) || qobject_cast<QLineEdit*>(widget))
        widget->installEventFilter(this);
    else if (const auto* view = qobject_cast<QAbstractItemView*>(widget))
        view->viewport()->installEventFilter(this);
}

bool WholeTextTips::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return false;
    auto* widget = static_cast<QWidget*>(watched);
    const auto* rest = static_cast<QHelpEvent*>(event);
    const QString whole = shortenedText(widget, rest->pos());
    if (whole.isEmpty())
        return false;
    const QString own = widget->toolTip();
    const QString more = own.isEmpty() || Qt::mightBeRichText(own) ? own : plainToolTip(own);
    QToolTip::showText(rest->globalPos(), plainToolTip(whole) + more, widget);
    return true;
}

} // namespace footlight
