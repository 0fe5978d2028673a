#include "editor/stage/inspector/look_form.h"

#include "editor/document/document.h"
#include "editor/stage/edits/player_values.h"
#include "editor/stage/inspector/form_parts.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/values/name_editor.h"
#include "editor/ui/values/number_editor.h"

#include <QLabel>
#include <QPushButton>

namespace footlight {
namespace {

constexpr int firstShapeSide = 16;

std::string_view keyOf(Property property) {
    return describe(property).field.key;
}

bool isSet(const Inheritance& values, Property property) {
    return !sameValue(values.valueOrDefault(keyOf(property)), defaultValue(keyOf(property)));
}

bool isAnySet(const Inheritance& values, PropertyGroup group) {
    return std::ranges::any_of(properties(), [&](const PropertyInfo& info) {
        return info.group == group && info.property != Property::Variant && isSet(values, info.property);
    });
}

} // namespace

LookForm::LookForm(Studio& studio, QWidget* parent)
    : QObject(parent), studio_(studio), picture_(new FieldRows(studio, true, parent)),
      look_(new FieldRows(studio, true)), light_(new FieldRows(studio, true)), particles_(new FieldRows(studio, true)),
      noDarkness_(
          new QLabel(tr("This scene has no darkness yet, so no light shows. Click beside the players to set it."))),
      effectsSection_(new FormSection(tr("Light and Particles"), columnOf({light_, noDarkness_, particles_}))) {
    spriteViews_ = makeSpriteViews();
    lookSection_ = new FormSection(tr("Look"), columnOf({look_, spriteViews_}));
    sections_ = columnOf({lookSection_, effectsSection_});
    addPictureRows();
    noDarkness_->setWordWrap(true);
    setLook(noDarkness_, Look::Dim);
    for (const PropertyInfo& info : properties()) {
        if (info.group == PropertyGroup::Look && info.property != Property::Variant)
            look_->add(info.field);
        else if (info.property == Property::Light)
            light_->add(info.field, new NumberEditor({0, info.field.schema->highest, false, 1}));
        else if (info.group == PropertyGroup::Effects)
            (info.property < Property::Emitter ? light_ : particles_)->add(info.field);
    }
}

void LookForm::addPictureRows() {
    auto* names = new NameEditor(studio_, NameKind::Variant);
    names->setNames([this] { return variants(); });
    picture_->add(describe(Property::Variant).field, names);
    const ValueEditor* shape = picture_->add(describe(Property::Shape).field);
    picture_->setWriter(shape, [this](Edit& edit, const JsonPath& object, const Json& value) {
        const PlayerOrRole player{studio_.document().project(), subject_.file, object};
        setValue(edit, player, {keyOf(Property::Shape)}, value);
        // A shape without a size could not be seen.
        if (!isSet(player.values(), Property::Width) && !isSet(player.values(), Property::Height) &&
            value.text != "none") {
            for (const Property side : {Property::Width, Property::Height})
                setValue(edit, player, {keyOf(side)}, Json::ofNumber(firstShapeSide));
        }
    });
    picture_->add(describe(Property::Stretch).field);
    // The rows for text have the width and the colour too.
    picture_->add(describe(Property::Width).field)->setObjectName("picture width");
    picture_->add(describe(Property::Height).field);
    picture_->add(describe(Property::Color).field)->setObjectName("shape color");
    picture_->add(describe(Property::Thickness).field);
}

QWidget* LookForm::makeSpriteViews() {
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins(0, 0, formEndWidth, 0);
    const auto add = [&](const QString& text, const char* picture, const QString& help, ViewId view) {
        auto* button = new QPushButton(icon(picture), text);
        button->setToolTip(help);
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, view] {
            if (const Item* shown = sprite())
                studio_.navigation().open(ItemRef::of(*shown), view);
        });
    };
    add(tr("Variants…"), "palette", tr("Gives its sprite other sets of colours"), ViewId::Variants);
    add(tr("Slices…"), "slices", tr("Sets which parts of its sprite stretch"), ViewId::Slices);
    return buttons;
}

const Item* LookForm::sprite() const {
    return studio_.document().project().find(FileKind::Sprite, firstValues().value("sprite")->textOr());
}

void LookForm::showValues(const FormSubject& subject) {
    suitRows(std::exchange(subject_, subject) != subject);
    for (FieldRows* rows : {picture_, look_, light_, particles_})
        rows->showValues(subject);
}

Inheritance LookForm::firstValues() const {
    return PlayerOrRole{studio_.document().project(), subject_.file, subject_.objects.front()}.values();
}

QStringList LookForm::variants() const {
    QStringList names;
    if (const Item* shown = sprite()) {
        for (const Json& variant : SpriteView(shown->json()).variants().items)
            names << toQt(variant.key);
    }
    return names;
}

void LookForm::suitRows(bool isNewSubject) {
    using enum Property;
    const Inheritance values = firstValues();
    const auto has = [&](Property property) { return isSet(values, property); };
    const auto show = [](FieldRows* rows, std::initializer_list<Property> some, bool shown) {
        for (const Property property : some)
            rows->setShown(keyOf(property), shown);
    };
    const bool isTextOrTiles = has(Text) || !values.valueOrDefault(PlayerView::tilesKey).items.empty();
    const bool isShape = has(Shape) && !isTextOrTiles;
    const bool mayStretch = has(Sprite) && !isShape && !isTextOrTiles;
    show(picture_, {Variant}, has(Variant) || !variants().empty());
    show(picture_, {Shape}, has(Shape) || (!has(Sprite) && !isTextOrTiles));
    show(picture_, {Stretch}, mayStretch);
    show(picture_, {Width, Height}, isShape || (mayStretch && has(Stretch)));
    show(picture_, {Color, Thickness}, isShape);
    show(look_, {ShadowX, ShadowY}, has(Shadow));
    show(light_, {LightColor, LightEdge, LightShadows}, has(Light));
    show(particles_, {Emitting}, has(Emitter));
    const bool isPlaced = roleOfPath(subject_.file)->kind == FileKind::Scene;
    noDarkness_->setVisible(has(Light) && isPlaced &&
                            studio_.document().json(subject_.file)["darkness"].numberOr(0) == 0);
    spriteViews_->setVisible(sprite() != nullptr);
    const bool hasLook = isAnySet(values, PropertyGroup::Look);
    const bool hasPicture = has(Sprite) || isShape || isTextOrTiles;
    lookSection_->setVisible(hasLook || hasPicture);
    if (isNewSubject) {
        lookSection_->setOpen(hasLook);
        isOnlyEffects_ = !hasPicture && isAnySet(values, PropertyGroup::Effects);
        effectsSection_->setOpen(isAnySet(values, PropertyGroup::Effects));
    }
}

} // namespace footlight
