#include "editor/stage/looks/variants_workspace.h"

#include "editor/document/items.h"
#include "editor/stage/inspector/form_parts.h"
#include "editor/stage/looks/sprite_picture.h"
#include "editor/stage/looks/variant_canvas.h"
#include "editor/stage/looks/variant_edits.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/uses.h"
#include "editor/ui/values/color_editor.h"
#include "editor/ui/values/number_editor.h"
#include "editor/ui/widgets/empty_state.h"
#include "engine/project/views.h"

#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QToolBar>

namespace footlight {
namespace {

constexpr QSize swapSize(44, 16);

QIcon swapIcon(Color from, Color to) {
    QPixmap picture(swapSize);
    picture.fill(toQt(to));
    QPainter(&picture).fillRect(0, 0, swapSize.width() / 2, swapSize.height(), toQt(from));
    QIcon icon(picture);
    // A selected row would tint it.
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

} // namespace

VariantsWorkspace::VariantsWorkspace(StageContext& context, const ItemRef& sprite)
    : ItemWorkspace(context, sprite), editor_(new QWidget(this)),
      empty_(new EmptyState("palette", tr("A variant shows this sprite in other colours, such as those of a second "
                                          "team. Each player chooses which it wears."))),
      canvas_(new VariantCanvas), names_(new QListWidget), colorList_(new QListWidget), color_(new ColorEditor),
      hue_(new NumberEditor({-180, 180, true})) {
    canvas_->addZoomActions(studio().actions(), this);
    auto* row = new QHBoxLayout(editor_);
    row->setContentsMargins({});
    row->addWidget(makeNames());
    row->addWidget(canvas_, 1);
    row->addWidget(makeColors());
    column().addWidget(editor_);
    column().addWidget(empty_);
    connect(empty_->addButton(tr("New Variant")), &QPushButton::clicked, this, &VariantsWorkspace::add);
    connect(canvas_, &VariantCanvas::picked, this, &VariantsWorkspace::pick);
    setFocusProxy(canvas_);
    setHint(tr("Click a colour in the picture, and with Shift several"));
}

QWidget* VariantsWorkspace::makeNames() {
    QToolBar* bar = makeToolBar(this);
    bar->setAccessibleName(tr("Variant commands"));
    bar->addAction(icon("add"), tr("New Variant"), this, &VariantsWorkspace::add);
    bar->addAction(icon("rename"), tr("Rename Variant"), this, [this] { names_->editItem(names_->currentItem()); });
    bar->addAction(icon("delete"), tr("Delete Variant"), this, &VariantsWorkspace::remove);
    names_->setAccessibleName(tr("Variants"));
    connect(names_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* row) {
        current_ = row ? row->data(Qt::UserRole).toString().toStdString() : current_;
        refresh();
    });
    connect(names_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* row) { rename(*row); });
    QWidget* whole = columnOf({bar, names_});
    whole->setFixedWidth(160);
    return whole;
}

QWidget* VariantsWorkspace::makeColors() {
    colorList_->setAccessibleName(tr("Colours"));
    colorList_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    colorList_->setIconSize(swapSize);
    connect(colorList_, &QListWidget::itemSelectionChanged, this, [this] {
        hue_->setValue(Json::ofNumber(0));
        showChosenColor();
    });
    color_->setAccessibleName(tr("Becomes"));
    color_->setToolTip(tr("What the selected colours become. Empty it to leave them as they are."));
    connect(color_, &ValueEditor::edited, this,
            [this](const Json& to) { recolor([&](Color from) { return parseColor(to.text).value_or(from); }); });
    hue_->setAccessibleName(tr("Shift hue"));
    hue_->setToolTip(tr("Turns the selected colours, or else all, round the colour wheel, and keeps their shading."));
    hue_->setValue(Json::ofNumber(0));
    connect(hue_, &ValueEditor::edited, this, [this](const Json& degrees) {
        recolor([&](Color from) { return withHueShifted(from, degrees.numberOr(0)); });
    });
    auto* fields = new QWidget;
    auto* form = new QFormLayout(fields);
    form->setContentsMargins(4, 6, 8, 2);
    for (ValueEditor* editor : {color_, hue_}) {
        form->addRow(editor->accessibleName(), editor);
        connect(editor, &ValueEditor::finished, &document(), &Document::endMerging);
    }
    QWidget* whole = columnOf({fields, colorList_});
    whole->setFixedWidth(240);
    return whole;
}

const Json& VariantsWorkspace::variants() const {
    return SpriteView(document().json(file())).variants();
}

Result<> VariantsWorkspace::showItem(const Item& shown) {
    return loadSprite(document(), shown).map([&](const SharedSprite& sprite) {
        const bool isSameImage = std::exchange(image_, shown.content) == shown.content;
        if (!isSameImage || sprite->sheet().transparent != sprite_->sheet().transparent)
            ownColors_ = colorsShownBy(*sprite);
        sprite_ = sprite;
        showNames();
        editor_->setVisible(names_->count() > 0);
        empty_->setVisible(names_->count() == 0);
        if (names_->count() > 0) {
            canvas_->setSprite(sprite_, names_->currentRow());
            showColors();
        }
    });
}

void VariantsWorkspace::showNames() {
    const QSignalBlocker quiet(names_);
    int count = 0;
    int chosen = 0;
    for (const Json& variant : variants().items) {
        if (!variant)
            continue;
        QListWidgetItem* row = count < names_->count() ? names_->item(count) : new QListWidgetItem(names_);
        // Any change to a row would start the typing of its name again.
        if (const QString name = toQt(variant.key); row->text() != name || row->data(Qt::UserRole) != name) {
            row->setFlags(row->flags() | Qt::ItemIsEditable);
            row->setText(name);
            row->setData(Qt::UserRole, name);
        }
        chosen = variant.key == current_ ? count : chosen;
        ++count;
    }
    while (names_->count() > count)
        delete names_->item(count);
    names_->setCurrentRow(chosen);
    current_ = count > 0 ? names_->item(chosen)->text().toStdString() : "";
}

void VariantsWorkspace::showColors() {
    const Json& variant = variants()[current_];
    colors_ = ownColors_;
    for (const Json& swap : variant.items) {
        if (const std::optional<Color> from = parseColor(swap.key); from && std::ranges::count(colors_, *from) == 0)
            colors_.push_back(*from);
    }
    const QSignalBlocker quiet(colorList_);
    while (colorList_->count() > std::ssize(colors_))
        delete colorList_->item(colorList_->count() - 1);
    for (int index = 0; index < std::ssize(colors_); ++index) {
        QListWidgetItem* row = index < colorList_->count() ? colorList_->item(index) : new QListWidgetItem(colorList_);
        const Color to = swapOf(variant, colors_[index]);
        const QString from = toQt(toHex(colors_[index]));
        row->setIcon(swapIcon(colors_[index], to));
        row->setText(to == colors_[index] ? from : tr("%1 → %2").arg(from, toQt(toHex(to))));
    }
    showChosenColor();
}

void VariantsWorkspace::showChosenColor() {
    const QList<QListWidgetItem*> selected = colorList_->selectedItems();
    color_->setEnabled(!selected.empty());
    color_->setValue(selected.empty() ? Json()
                                      : Json::ofText(toHex(
                                            swapOf(variants()[current_], colors_[colorList_->row(selected.last())]))));
}

void VariantsWorkspace::pick(Point pixel, bool adds) {
    const Result<SharedImage> image = image_->image();
    const auto found = image ? std::ranges::find(colors_, (*image)->colorAt(pixel).rgb(), &Color::rgb) : colors_.end();
    if (found != colors_.end())
        colorList_->setCurrentRow(static_cast<int>(found - colors_.begin()),
                                  adds ? QItemSelectionModel::Toggle : QItemSelectionModel::ClearAndSelect);
    else if (!adds)
        colorList_->clearSelection();
}

void VariantsWorkspace::recolor(const std::function<Color(Color)>& swap) {
    const bool ofAll = colorList_->selectedItems().empty();
    std::vector<ColorSwap> swaps;
    for (int index = 0; index < std::ssize(colors_); ++index) {
        if (ofAll || colorList_->item(index)->isSelected())
            swaps.push_back({colors_[index], swap(colors_[index])});
    }
    Edit edit(document(), tr("Change variant"), "variant " + toQt(current_));
    setSwaps(edit, file(), current_, swaps);
    edit.commit();
}

void VariantsWorkspace::add() {
    current_ = freeName("variant", [this](const std::string& name) { return variants().member(name) != nullptr; });
    Edit edit(document(), tr("New variant"));
    edit.set(file(), SpriteView::variantPath(current_), Json::object());
    if (!edit.commit())
        return;
    refresh();
    colorList_->clearSelection();
    names_->editItem(names_->currentItem());
}

void VariantsWorkspace::rename(const QListWidgetItem& row) {
    const std::string old = row.data(Qt::UserRole).toString().toStdString();
    const QString name = row.text().trimmed();
    const JsonPath path = SpriteView::variantPath(old);
    if (name != toQt(old) && !name.isEmpty() && usesOf(document(), file(), path).empty() &&
        !variants().member(name.toStdString())) {
        // While nothing wears it, it may take the name of another sprite's variant, and so join that.
        Edit edit(document(), tr("Rename variant"));
        edit.renameKey(file(), path, name.toStdString());
        edit.commit();
    } else if (name != toQt(old)) {
        renameAt(studio(), file(), path, name);
    }
    if (!variants().member(old))
        current_ = name.toStdString();
    refresh();
}

void VariantsWorkspace::remove() {
    const JsonPath path = SpriteView::variantPath(current_);
    if (!confirmRemoval(studio(), this, toQt(current_), usesOf(document(), file(), path)))
        return;
    Edit edit(document(), tr("Delete variant"));
    edit.remove(file(), variants().items.size() == 1 ? parentOf(path) : path);
    edit.commit();
}

void VariantsWorkspace::reveal(const Place& place) {
    const JsonPath path = place.file == file() ? pathAt(document().json(file()), place.span.begin) : JsonPath();
    if (path.size() > 1 && path[0].key == SpriteView::variantsKey) {
        current_ = path[1].key;
        refresh();
    }
}

} // namespace footlight
