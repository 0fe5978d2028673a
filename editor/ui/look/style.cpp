#include "editor/ui/look/style.h"

#include "editor/ui/look/theme.h"

#include <QDialogButtonBox>
#include <QLayout>
#include <QPainter>
#include <QStyleOption>
#include <QTabBar>

namespace footlight {
namespace {

bool has(const QStyleOption* option, QStyle::StateFlag flag) {
    return option->state.testFlag(flag);
}

bool isHovered(const QStyleOption* option) {
    return has(option, QStyle::State_MouseOver) && has(option, QStyle::State_Enabled);
}

bool hasKeyboardFocus(const QStyleOption* option) {
    return has(option, QStyle::State_HasFocus) && has(option, QStyle::State_KeyboardFocusChange);
}

bool isPrimary(const QStyleOption* option, const QWidget* widget) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const bool isDefault = button && button->features.testFlag(QStyleOptionButton::DefaultButton);
    return has(option, QStyle::State_Enabled) &&
           (isDefault || (widget && widget->property(Style::primaryProperty).toBool()));
}

void drawBox(QPainter* painter, const QRect& rect, const QBrush& fill, const QColor& edge = {}, double radius = 4) {
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setBrush(fill);
    painter->setPen(edge.isValid() ? QPen(edge) : QPen(Qt::NoPen));
    const double inset = edge.isValid() ? 0.5 : 0;
    painter->drawRoundedRect(QRectF(rect).adjusted(inset, inset, -inset, -inset), radius, radius);
    painter->restore();
}

void drawIcon(QPainter* painter, const QStyleOption* option, const QRect& rect, const char* name, const QColor& color) {
    const QRect place = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {12, 12}, rect);
    icon(name, color)
        .paint(painter, place, Qt::AlignCenter, has(option, QStyle::State_Enabled) ? QIcon::Normal : QIcon::Disabled);
}

void drawButton(QPainter* painter, const QStyleOption* option, bool primary) {
    const QColor fill = primary ? theme().accent : has(option, QStyle::State_On) ? theme().selection : theme().raised;
    const double lift = has(option, QStyle::State_Sunken) ? 0.16 : isHovered(option) ? 0.08 : 0;
    const QColor focusEdge = primary ? theme().text : theme().accent;
    const QColor edge = primary ? fill : theme().border;
    drawBox(painter, option->rect, blend(fill, theme().text, lift), hasKeyboardFocus(option) ? focusEdge : edge);
}

void drawToolButton(QPainter* painter, const QStyleOption* option) {
    const QColor edge = hasKeyboardFocus(option) ? theme().accent : QColor();
    if (has(option, QStyle::State_On))
        drawBox(painter, option->rect, theme().selection, edge);
    else if (has(option, QStyle::State_Sunken) || isHovered(option) || edge.isValid())
        drawBox(painter, option->rect,
                blend(theme().window, theme().text, has(option, QStyle::State_Sunken) ? 0.18 : 0.1), edge);
}

void drawField(QPainter* painter, const QStyleOption* option, const QBrush& fill) {
    drawBox(painter, option->rect, fill, has(option, QStyle::State_HasFocus) ? theme().accent : theme().border, 3);
}

void drawTick(QPainter* painter, const QStyleOption* option, bool round) {
    const bool marked = has(option, QStyle::State_On) || has(option, QStyle::State_NoChange);
    const QColor mark = has(option, QStyle::State_Enabled) ? theme().accent : theme().dimText;
    const QColor edge = hasKeyboardFocus(option) ? theme().text : marked ? mark : theme().dimText;
    drawBox(painter, option->rect, marked ? mark : theme().base, edge, round ? option->rect.width() / 2.0 : 3);
    if (marked && round)
        drawBox(painter, option->rect.adjusted(4, 4, -4, -4), theme().onAccent, {}, 3);
    else if (marked)
        drawIcon(painter, option, option->rect, has(option, QStyle::State_On) ? "check" : "remove", theme().onAccent);
}

void drawTab(QPainter* painter, const QStyleOption* option) {
    const QRect rect = option->rect;
    if (isHovered(option))
        painter->fillRect(rect.adjusted(0, 0, 0, -1), blend(theme().window, theme().text, 0.06));
    if (has(option, QStyle::State_Selected))
        painter->fillRect(rect.x(), rect.bottom() - 1, rect.width(), 2, theme().accent);
}

void drawLine(QPainter* painter, const QRect& rect, bool upright) {
    painter->fillRect(upright ? QRect(rect.center().x(), rect.y(), 1, rect.height())
                              : QRect(rect.x(), rect.center().y(), rect.width(), 1),
                      theme().border);
}

/// Qt 6.4 has Tab pass over some of the buttons, or go from right to left.
void tabFromLeftToRight(QDialogButtonBox* buttons) {
    buttons->setFocusProxy(nullptr);
    QWidget* previous = nullptr;
    for (int i = 0; i < buttons->layout()->count(); ++i) {
        QWidget* button = buttons->layout()->itemAt(i)->widget();
        if (button && previous)
            QWidget::setTabOrder(previous, button);
        previous = button ? button : previous;
    }
}

} // namespace

void Style::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    tips_.watch(widget);
    if (auto* buttons = qobject_cast<QDialogButtonBox*>(widget))
        tabFromLeftToRight(buttons);
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const {
    const QRect rect = option->rect;
    switch (element) {
    case PE_PanelButtonCommand: drawButton(painter, option, isPrimary(option, widget)); break;
    case PE_PanelButtonTool:
        if (isPrimary(option, widget) || !has(option, State_AutoRaise))
            drawButton(painter, option, isPrimary(option, widget));
        else
            drawToolButton(painter, option);
        break;
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option); frame && frame->lineWidth > 0)
            drawField(painter, option, option->palette.base());
        else
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        break;
    case PE_Frame:
    case PE_FrameGroupBox:
    case PE_FrameTabWidget:
    case PE_FrameMenu: drawBox(painter, rect, Qt::NoBrush, theme().border, 0); break;
    case PE_PanelMenu:
    case PE_PanelTipLabel: drawBox(painter, rect, theme().raised, theme().border, 0); break;
    case PE_FrameTabBarBase: painter->fillRect(rect.x(), rect.bottom(), rect.width(), 1, theme().border); break;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck: drawTick(painter, option, false); break;
    case PE_IndicatorRadioButton: drawTick(painter, option, true); break;
    case PE_IndicatorArrowDown: drawIcon(painter, option, rect, "chevron_down", theme().dimText); break;
    case PE_IndicatorArrowUp: drawIcon(painter, option, rect, "chevron_up", theme().dimText); break;
    case PE_IndicatorArrowLeft: drawIcon(painter, option, rect, "chevron_left", theme().dimText); break;
    case PE_IndicatorArrowRight: drawIcon(painter, option, rect, "chevron_right", theme().dimText); break;
    case PE_IndicatorBranch:
        if (has(option, State_Children))
            drawIcon(painter, option, rect, has(option, State_Open) ? "chevron_down" : "chevron_right",
                     theme().dimText);
        break;
    case PE_IndicatorTabClose:
        if (has(option, State_Raised))
            drawBox(painter, rect, blend(theme().window, theme().text, 0.18));
        drawIcon(painter, option, rect, "close", theme().dimText);
        break;
    case PE_IndicatorToolBarSeparator:
        drawLine(painter, has(option, State_Horizontal) ? rect.adjusted(0, 5, 0, -5) : rect.adjusted(5, 0, -5, 0),
                 has(option, State_Horizontal));
        break;
    case PE_IndicatorDockWidgetResizeHandle: drawLine(painter, rect, rect.height() > rect.width()); break;
    case PE_FrameFocusRect:
        // Buttons show the focus by their edge; a row that is not selected needs a ring.
        if (has(option, State_Item) && has(option, State_KeyboardFocusChange) && !has(option, State_Selected))
            drawBox(painter, rect, Qt::NoBrush, blend(theme().selection, theme().accent, 0.6), 2);
        break;
    case PE_PanelStatusBar: painter->fillRect(rect.x(), rect.y(), rect.width(), 1, theme().border); break;
    case PE_FrameStatusBarItem:
    case PE_IndicatorButtonDropDown: break;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const {
    const QRect rect = option->rect;
    const auto drawInColor = [&]<typename Option>(const Option* original, const QColor& color) {
        Option copy = *original;
        copy.palette.setColor(QPalette::ButtonText, color);
        copy.palette.setColor(QPalette::WindowText, color);
        QProxyStyle::drawControl(element, &copy, painter, widget);
    };
    if (const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option); tab && element == CE_TabBarTabLabel) {
        drawInColor(tab, has(option, State_Selected) ? theme().text : theme().dimText);
    } else if (element == CE_PushButtonLabel && isPrimary(option, widget)) {
        drawInColor(qstyleoption_cast<const QStyleOptionButton*>(option), theme().onAccent);
    } else if (const auto* tool = qstyleoption_cast<const QStyleOptionToolButton*>(option)) {
        // Qt puts such an icon against the edge, and all the spare room after the text.
        QStyleOptionToolButton centred = *tool;
        if (tool->toolButtonStyle == Qt::ToolButtonTextBesideIcon)
            centred.rect.adjust(3, 0, 0, 0);
        drawInColor(&centred, isPrimary(option, widget) ? theme().onAccent : option->palette.buttonText().color());
    } else if (const auto* dock = qstyleoption_cast<const QStyleOptionDockWidget*>(option)) {
        const QRect room = subElementRect(SE_DockWidgetTitleBarText, option, widget).adjusted(4, 0, 0, 0);
        painter->setPen(theme().dimText);
        painter->drawText(room, Qt::AlignVCenter,
                          option->fontMetrics.elidedText(dock->title, Qt::ElideRight, room.width()));
    } else if (const auto* combo = qstyleoption_cast<const QStyleOptionComboBox*>(option)) {
        const int room = subControlRect(CC_ComboBox, combo, SC_ComboBoxEditField, widget).width() - 2 -
                         (combo->currentIcon.isNull() ? 0 : combo->iconSize.width() + 4);
        QStyleOptionComboBox shortened = *combo;
        shortened.currentText = option->fontMetrics.elidedText(combo->currentText, Qt::ElideRight, room);
        QProxyStyle::drawControl(element, &shortened, painter, widget);
    } else if (element == CE_TabBarTabShape) {
        drawTab(painter, option);
    } else if (element == CE_Splitter) {
        drawLine(painter, rect, rect.height() > rect.width());
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(rect, theme().window);
        painter->fillRect(rect.x(), rect.bottom(), rect.width(), 1, theme().border);
        painter->fillRect(rect.right(), rect.y() + 4, 1, rect.height() - 8, theme().border);
    } else if (element == CE_MenuBarItem) {
        if (has(option, State_Selected))
            drawBox(painter, rect.adjusted(0, 1, 0, -1), blend(theme().window, theme().text, 0.12));
        const int mnemonic = has(option, State_HasFocus) ? Qt::TextShowMnemonic : Qt::TextHideMnemonic;
        drawItemText(painter, rect, Qt::AlignCenter | mnemonic, option->palette, has(option, State_Enabled),
                     qstyleoption_cast<const QStyleOptionMenuItem*>(option)->text, QPalette::WindowText);
    } else if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
               item && element == CE_MenuItem && item->menuItemType == QStyleOptionMenuItem::Separator &&
               item->text.isEmpty()) {
        drawLine(painter, rect.adjusted(6, 0, -6, 0), false);
    } else if (element == CE_ProgressBarGroove) {
        drawBox(painter, rect, theme().base, theme().border, 3);
    } else if (element != CE_ToolBar && element != CE_MenuBarEmptyArea) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                               const QWidget* widget) const {
    const auto part = [&](SubControl which) { return subControlRect(control, option, which, widget); };
    if (control == CC_ScrollBar) {
        painter->fillRect(option->rect, theme().window);
        const double strength = has(option, State_Sunken) ? 0.5 : isHovered(option) ? 0.38 : 0.24;
        drawBox(painter, part(SC_ScrollBarSlider).adjusted(2, 2, -2, -2), blend(theme().window, theme().text, strength),
                {}, 3);
    } else if (const auto* combo = qstyleoption_cast<const QStyleOptionComboBox*>(option)) {
        // The arrow keys change it however it got the focus, so it always shows that it has it.
        drawField(painter, option,
                  combo->editable ? theme().base : blend(theme().raised, theme().text, isHovered(option) ? 0.08 : 0));
        drawIcon(painter, option, part(SC_ComboBoxArrow), "chevron_down", theme().dimText);
    } else if (const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option)) {
        drawField(painter, option, option->palette.base());
        if (spin->buttonSymbols != QAbstractSpinBox::NoButtons) {
            drawIcon(painter, option, part(SC_SpinBoxUp).translated(0, 1), "chevron_up", theme().dimText);
            drawIcon(painter, option, part(SC_SpinBoxDown).translated(0, -1), "chevron_down", theme().dimText);
        }
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_ToolBarIconSize:
    case PM_SmallIconSize:
    case PM_ButtonIconSize:
    case PM_TabBarIconSize:
    case PM_TabCloseIndicatorWidth:
    case PM_TabCloseIndicatorHeight: return 16;
    case PM_MessageBoxIconSize: return 32;
    case PM_ScrollBarExtent: return 10;
    case PM_DockWidgetSeparatorExtent:
    case PM_SplitterWidth: return 3;
    case PM_ToolBarItemSpacing:
    case PM_ToolBarFrameWidth:
    case PM_MenuPanelWidth: return 1;
    case PM_ToolBarItemMargin: return 2;
    case PM_MenuVMargin:
    case PM_MenuBarHMargin: return 4;
    case PM_TabBarTabOverlap:
    case PM_TabBarTabShiftVertical: return 0;
    case PM_TabBarBaseOverlap: return 1;
    case PM_TabBarTabHSpace: return 18;
    case PM_TabBarTabVSpace: return 12;
    case PM_TreeViewIndentation: return 14;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* result) const {
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_ComboBox_Popup:
    case SH_ItemView_ActivateItemOnSingleClick:
    case SH_UnderlineShortcut:
    case SH_Widget_Animation_Duration: return 0;
    case SH_DialogButtonLayout: return QDialogButtonBox::GnomeLayout;
    case SH_Table_GridLineColor: return static_cast<int>(theme().border.rgb());
    default: return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                              const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const int controlHeight = option ? option->fontMetrics.height() + 10 : 0;
    switch (type) {
    case CT_PushButton: return (size + QSize(10, 0)).expandedTo({0, controlHeight});
    case CT_LineEdit: return size.expandedTo({0, controlHeight});
    case CT_ComboBox: return (size + QSize(4, 0)).expandedTo({0, controlHeight});
    case CT_SpinBox: return {size.width(), controlHeight};
    case CT_ToolButton: return size.expandedTo({controlHeight + 2, controlHeight});
    case CT_ItemViewItem: return size.expandedTo({0, controlHeight - 2});
    case CT_MenuItem: {
        const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        const bool isLine = item && item->menuItemType == QStyleOptionMenuItem::Separator && item->text.isEmpty();
        return isLine ? QSize(size.width(), 7) : size.expandedTo({0, controlHeight - 1});
    }
    default: return size;
    }
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                            const QWidget* widget) const {
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control != CC_ScrollBar || !bar)
        return QProxyStyle::subControlRect(control, option, part, widget);
    // A scroll bar has no arrows, so its groove is all of it.
    const bool level = bar->orientation == Qt::Horizontal;
    const int length = level ? bar->rect.width() : bar->rect.height();
    const double range = static_cast<double>(bar->maximum) - bar->minimum;
    const int grip =
        std::min(length, std::max(24, qRound(length * (bar->pageStep / std::max(1.0, range + bar->pageStep)))));
    const int start =
        sliderPositionFromValue(bar->minimum, bar->maximum, bar->sliderPosition, length - grip, bar->upsideDown);
    const auto stretch = [&](int from, int to) {
        return level ? QRect(from, 0, to - from, bar->rect.height()) : QRect(0, from, bar->rect.width(), to - from);
    };
    switch (part) {
    case SC_ScrollBarGroove: return stretch(0, length);
    case SC_ScrollBarSlider: return stretch(start, start + grip);
    case SC_ScrollBarSubPage: return stretch(0, start);
    case SC_ScrollBarAddPage: return stretch(start + grip, length);
    default: return {};
    }
}

QIcon Style::standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const {
    switch (which) {
    case SP_MessageBoxQuestion: return icon("help", theme().accent);
    case SP_MessageBoxInformation: return icon("info", theme().accent);
    case SP_MessageBoxWarning: return icon("warning", theme().warning);
    case SP_MessageBoxCritical: return icon("error", theme().error);
    case SP_LineEditClearButton:
    case SP_TitleBarCloseButton: return icon("close", &Theme::dimText);
    case SP_TitleBarNormalButton: return icon("float", &Theme::dimText);
    case SP_ToolBarHorizontalExtensionButton: return icon("chevron_right");
    case SP_ToolBarVerticalExtensionButton: return icon("chevron_down");
    case SP_ArrowBack: return icon("chevron_left");
    case SP_ArrowForward: return icon("chevron_right");
    case SP_FileDialogToParent: return icon("raise");
    case SP_FileDialogNewFolder: return icon("add");
    case SP_FileDialogListView: return icon("tile_grid");
    case SP_FileDialogDetailedView: return icon("menu");
    case SP_ComputerIcon: return icon("window");
    case SP_FileIcon: return icon("file");
    case SP_DirHomeIcon:
    case SP_DirIcon: return icon("folder");
    default: return QProxyStyle::standardIcon(which, option, widget);
    }
}

} // namespace footlight
