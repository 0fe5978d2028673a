#include "editor/import/dialog/arrival_form.h"

#include "editor/document/document.h"
#include "editor/document/items.h"
#include "editor/import/import_edits.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/item_ref.h"
#include "editor/ui/values/color_editor.h"
#include "engine/base/files.h"

#include <QScopedValueRollback>

namespace footlight::importing {
namespace {

enum class KeyKind { None, Index, Color };

constexpr int pathRole = Qt::UserRole + 1;
constexpr int largestNewSprite = 1024;

template <typename Widget>
Widget* named(Widget* widget, const char* name) {
    widget->setObjectName(name);
    return widget;
}

/// That of the sprite which a picture is to replace, if it cuts the picture evenly.
std::optional<Size> frameSizeToKeep(const Arrival& arrival, const Project& project) {
    const Item* old = arrival.kind == FileKind::Sprite ? project.find(arrival.kind, arrival.name) : nullptr;
    const std::vector<const Image*> pictures = arrival.pictures();
    if (!old || pictures.size() != 1)
        return std::nullopt;
    const Json& written = old->json()["frame_size"];
    const Size cell{written[0].integerOr(0), written[1].integerOr(0)};
    const Size size = pictures[0]->size;
    if (cell.empty() || size.width % cell.width != 0 || size.height % cell.height != 0)
        return std::nullopt;
    return cell;
}

} // namespace

bool aimPalette(Arrival& arrival, const Document& document, FileKind kind, const std::string& name) {
    const Item* item = isPicture(kind) ? document.project().find(kind, name) : nullptr;
    arrival.recolored = item ? document.image(item->path).value_or(nullptr) : nullptr;
    if (arrival.recolored) {
        arrival.kind = kind;
        arrival.name = item->name;
    }
    return arrival.recolored != nullptr;
}

ArrivalForm::ArrivalForm(const Document& document)
    : document_(document), form_(new QGridLayout(this)), kind_(named(new QComboBox, "kind")),
      use_(named(new QComboBox, "use")), name_(named(new QLineEdit, "name")), anchor_(named(new QComboBox, "anchor")),
      keyKind_(named(new QComboBox, "key_kind")), keyIndex_(named(new QSpinBox, "key_index")),
      keyColor_(named(new ColorEditor, "key_color")), keyHint_(new QLabel),
      compress_(named(new QCheckBox(tr("&Compress as Ogg")), "compress")) {
    form_->setContentsMargins({});
    for (const FileKind kind : {FileKind::Sprite, FileKind::Background})
        kind_->addItem(icon(kindIcon(kind)), kindName(kind), static_cast<int>(kind));
    kind_->setToolTip(tr("A sprite is shown by players. A background fills a scene."));
    addRow(tr("Import &as"), kind_);
    addUses();
    name_->setToolTip(tr("What the game calls it"));
    addRow(tr("&Name"), name_);
    cell_ = addPair(tr("&Frame size"), "cell", {tr("Frame width"), tr("Frame height")},
                    tr("The width and height of one frame"), 1);
    margin_ = addPair(tr("&Margin"), "margin", {tr("Left margin"), tr("Top margin")},
                      tr("Pixels to the left of the first frame, and above it"), 0);
    spacing_ = addPair(tr("&Spacing"), "spacing", {tr("Column spacing"), tr("Row spacing")},
                       tr("Pixels between columns, and between rows"), 0);
    anchor_->addItems({tr("Top left"), tr("Centre"), tr("Bottom centre")});
    anchor_->setToolTip(tr("Where a smaller picture stands in its frame"));
    addRow(tr("A&lign"), anchor_);
    addRow({}, named(terrain_, "terrain"));
    connect(terrain_, &QCheckBox::toggled, this, &ArrivalForm::takeValues);
    addKeyRows();
    compress_->setToolTip(tr("About a tenth of the size, with a slight loss of quality. It suits music."));
    addRow({}, compress_);
    form_->setRowStretch(form_->rowCount(), 1);
    form_->setColumnStretch(1, 1);

    for (const QComboBox* box : {kind_, anchor_, keyKind_})
        connect(box, &QComboBox::currentIndexChanged, this, &ArrivalForm::takeValues);
    connect(keyIndex_, &QSpinBox::valueChanged, this, &ArrivalForm::takeValues);
    connect(keyColor_, &ValueEditor::edited, this, [this](const Json& value) {
        if (const std::optional<Color> color = parseColor(value.textOr()))
            setKey(*color);
    });
    connect(compress_, &QCheckBox::toggled, this, &ArrivalForm::takeValues);
    connect(use_, &QComboBox::currentIndexChanged, this, &ArrivalForm::takeUse);
    connect(name_, &QLineEdit::textEdited, this, [this](const QString& text) {
        arrival_->name = ownName_ = text.trimmed().toStdString();
        if (const std::optional<Size> cell = frameSizeToKeep(*arrival_, document_.project())) {
            arrival_->recipe.grid = {*cell};
            showValues();
        }
        emit edited();
    });
    showRows();
}

void ArrivalForm::addRow(const QString& label, QWidget* field) {
    const int row = form_->rowCount();
    form_->addWidget(field, row, 1);
    if (label.isEmpty())
        return;
    auto* title = new QLabel(label, this);
    title->setBuddy(field->focusProxy() ? field->focusProxy() : field);
    form_->addWidget(title, row, 0);
    titles_[field] = title;
}

void ArrivalForm::showRow(QWidget* field, bool shown) {
    field->setVisible(shown);
    if (titles_.contains(field))
        titles_[field]->setVisible(shown);
}

ArrivalForm::Pair ArrivalForm::addPair(const QString& label, const char* name, const QStringList& axes,
                                       const QString& tip, int lowest) {
    const Pair pair{new QWidget, new QSpinBox, new QSpinBox};
    auto* layout = new QHBoxLayout(pair.row);
    layout->setContentsMargins({});
    pair.x->setObjectName(QString(name) + "_x");
    pair.y->setObjectName(QString(name) + "_y");
    pair.x->setAccessibleName(axes[0]);
    pair.y->setAccessibleName(axes[1]);
    for (QSpinBox* box : {pair.x, pair.y}) {
        box->setMinimum(lowest);
        box->setToolTip(tip);
        layout->addWidget(box, 1);
        connect(box, &QSpinBox::valueChanged, this, &ArrivalForm::takeValues);
    }
    pair.row->setFocusProxy(pair.x);
    addRow(label, pair.row);
    return pair;
}

void ArrivalForm::addKeyRows() {
    keyKind_->addItems({tr("No colour"), tr("One palette index"), tr("One colour")});
    keyKind_->setToolTip(tr("What is not drawn. Transparency that the file has of its own is always kept."));
    addRow(tr("&Transparent"), keyKind_);
    keyIndex_->setRange(0, 255);
    keyIndex_->setAccessibleName(tr("Transparent index"));
    keyColor_->setAccessibleName(tr("Transparent colour"));
    keyColor_->setValue(Json::ofText("#ff00ff"));
    addRow({}, keyIndex_);
    addRow({}, keyColor_);
    keyHint_->setText(tr("Click the picture to pick the transparent colour."));
    keyHint_->setWordWrap(true);
    setLook(keyHint_, Look::Dim);
    addRow({}, keyHint_);
}

void ArrivalForm::addUses() {
    use_->addItem(icon("add"), tr("A new sprite"), static_cast<int>(FileKind::Game));
    for (const FileKind kind : {FileKind::Sprite, FileKind::Background}) {
        for (const Item& item : document_.project().items(kind)) {
            use_->addItem(icon(kindIcon(kind)), toQt(item.name), static_cast<int>(kind));
            use_->setItemData(use_->count() - 1, toQt(pathOf(kind, item.name)), pathRole);
        }
    }
    use_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    use_->setToolTip(tr("The picture that gets this palette"));
    addRow(tr("&Use for"), use_);
}

void ArrivalForm::setArrival(Arrival* arrival) {
    arrival_ = arrival;
    if (arrival) {
        ownName_ = arrival->recolored ? toText(arrival->files[0]->path.stem()) : arrival->name;
        showValues();
    }
    showRows();
}

void ArrivalForm::setKey(const ColorKey& key) {
    if (!arrival_)
        return;
    arrival_->recipe.key = key;
    showValues();
    showRows();
    emit edited();
}

void ArrivalForm::showValues() {
    const QScopedValueRollback showing(showing_, true);
    const auto& [grid, anchor, key] = arrival_->recipe;
    const std::vector<const Image*> pictures = arrival_->pictures();
    const Size room = pictures.empty() ? Size{largestNewSprite, largestNewSprite} : pictures[0]->size;
    const auto show = [&](const Pair& pair, Point value) {
        pair.x->setMaximum(room.width);
        pair.y->setMaximum(room.height);
        pair.x->setValue(value.x);
        pair.y->setValue(value.y);
    };
    kind_->setCurrentIndex(kind_->findData(static_cast<int>(arrival_->kind)));
    use_->setCurrentIndex(arrival_->recolored ? use_->findData(toQt(pathOf(arrival_->kind, arrival_->name)), pathRole)
                                              : 0);
    if (name_->text().trimmed() != toQt(arrival_->name))
        name_->setText(toQt(arrival_->name));
    // A sheet whose JSON names one frame comes with no grid.
    const Size cell = grid.cell.area() > 0 ? grid.cell : room;
    show(cell_, {cell.width, cell.height});
    show(margin_, grid.margin);
    show(spacing_, grid.spacing);
    terrain_->setChecked(arrival_->asTerrain);
    anchor_->setCurrentIndex(static_cast<int>(anchor));
    const int* index = std::get_if<int>(&key);
    const Color* color = std::get_if<Color>(&key);
    keyKind_->setCurrentIndex(static_cast<int>(index ? KeyKind::Index : color ? KeyKind::Color : KeyKind::None));
    qobject_cast<QListView*>(keyKind_->view())
        ->setRowHidden(static_cast<int>(KeyKind::Index), std::ranges::none_of(pictures, &Image::indexed));
    if (index)
        keyIndex_->setValue(*index);
    if (color)
        keyColor_->setValue(Json::ofText(toHex(*color)));
    compress_->setChecked(arrival_->compress);
}

void ArrivalForm::showRows() {
    const std::vector<const Image*> pictures = arrival_ ? arrival_->pictures() : std::vector<const Image*>();
    const bool isPalette = arrival_ && arrival_->medium() == Medium::Palette;
    const bool isSprite = !pictures.empty() && arrival_->kind == FileKind::Sprite;
    const bool isCut = isSprite && pictures.size() == 1;
    const auto* sound = arrival_ ? std::get_if<Recorded>(&arrival_->files[0]->content) : nullptr;
    const auto keyKind = static_cast<KeyKind>(keyKind_->currentIndex());
    showRow(kind_, pictures.size() == 1);
    showRow(use_, isPalette);
    const OutsideMap* map = arrival_ ? arrival_->files[0]->map() : nullptr;
    showRow(name_, arrival_ && !arrival_->recolored && !(map && map->hasLevels()));
    showRow(cell_.row, isCut || (isPalette && !arrival_->recolored));
    showRow(margin_.row, isCut);
    showRow(spacing_.row, isCut);
    showRow(anchor_, std::ranges::any_of(pictures, [&](const Image* each) { return each->size != pictures[0]->size; }));
    const std::optional<TerrainLayout> terrain = isCut ? terrainIn(*arrival_) : std::nullopt;
    showRow(terrain_, terrain && !document_.project().find(FileKind::Sprite, arrival_->name));
    terrain_->setToolTip(terrain ? tr("This sheet looks like a terrain: %1.").arg(translated(Message(terrain->name)))
                                 : QString());
    showRow(keyKind_, isSprite);
    showRow(keyIndex_, isSprite && keyKind == KeyKind::Index);
    showRow(keyColor_, isSprite && keyKind == KeyKind::Color);
    showRow(keyHint_, isSprite);
    showRow(compress_, sound && !sound->tune && sound->nativeExtension != ".ogg");
}

void ArrivalForm::takeValues() {
    if (showing_ || !arrival_)
        return;
    const auto valueOf = [](const Pair& pair) { return Point{pair.x->value(), pair.y->value()}; };
    const std::array<ColorKey, 3> keys{NoColorKey(), keyIndex_->value(),
                                       parseColor(keyColor_->value().textOr()).value_or(Color())};
    arrival_->asTerrain = terrain_->isChecked();
    if (arrival_->medium() == Medium::Picture)
        arrival_->kind = static_cast<FileKind>(kind_->currentData().toInt());
    arrival_->recipe = {{{cell_.x->value(), cell_.y->value()}, valueOf(margin_), valueOf(spacing_)},
                        static_cast<Anchor>(anchor_->currentIndex()),
                        keys[keyKind_->currentIndex()]};
    arrival_->compress = compress_->isChecked();
    showRows();
    emit edited();
}

void ArrivalForm::takeUse() {
    if (showing_ || !arrival_)
        return;
    if (!aimPalette(*arrival_, document_, static_cast<FileKind>(use_->currentData().toInt()),
                    use_->currentText().toStdString())) {
        arrival_->kind = FileKind::Sprite;
        arrival_->name = ownName_;
    }
    showValues();
    showRows();
    emit edited();
}

} // namespace footlight::importing
