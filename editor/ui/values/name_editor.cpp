#include "editor/ui/values/name_editor.h"

#include "editor/document/document.h"
#include "editor/document/items.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/look/thumbnails.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/values/library_pictures.h"
#include "editor/ui/values/speakers.h"
#include "editor/ui/widgets/search_popup.h"
#include "engine/cues/code.h"
#include "engine/project/name_kinds.h"

#include <QDropEvent>
#include <QPushButton>
#include <QStyleOptionComboBox>
#include <QStylePainter>
#include <QToolButton>

namespace footlight {
namespace {

/// Looks like a combo box, whose own list has no search.
class ListButton : public QPushButton {
public:
    std::function<QIcon()> picture;

    QSize sizeHint() const override { return {110, minimumSizeHint().height()}; }
    QSize minimumSizeHint() const override { return {56, fontMetrics().height() + 10}; }

protected:
    void paintEvent(QPaintEvent*) override {
        QStylePainter painter(this);
        QStyleOptionComboBox option;
        option.initFrom(this);
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        QRect room = rect().adjusted(6, 0, -20, 0);
        if (const QIcon shown = picture(); !shown.isNull()) {
            shown.paint(&painter, QRect(3, 2, height() - 4, height() - 4));
            room.setLeft(height() + 3);
        }
        painter.setPen(palette().color(foregroundRole()));
        painter.drawText(room, Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideRight, room.width()));
    }
};

bool answersTo(NameKind wanted, NameKind kind) {
    const bool isLabel =
        kind == NameKind::Player || kind == NameKind::Role || kind == NameKind::Tag || kind == NameKind::Zone;
    return kind == wanted || (wanted == NameKind::Label && isLabel);
}

/// A new emitter gives off plain particles at once. Gives its name, or nothing if it could not be added.
std::optional<std::string> addEmitter(Document& document) {
    const std::string name = freeItemName(document.project(), FileKind::Emitter, "particles");
    Edit edit(document, NameEditor::tr("New Emitter"));
    edit.writeJson(pathOf(FileKind::Emitter, name), Json::object());
    return edit.commit() ? std::optional(name) : std::nullopt;
}

} // namespace

QStringList namesIn(Studio& studio, NameKind kind) {
    QStringList names;
    if (const std::optional<FileKind> files = fileKindOf(kind)) {
        for (const Item& item : studio.document().project().items(*files))
            names.append(toQt(item.name));
        return names;
    }
    for (const Reference& reference : studio.document().lastCheck().references) {
        if (answersTo(kind, reference.kind) && (reference.defines || kind == NameKind::Message))
            names.append(toQt(reference.name));
    }
    if (kind == NameKind::Label) {
        for (const std::string_view part : studio.document().lastCheck().game->code->namesOf(NameKind::Part))
            names.append(toQt(part));
    }
    names.removeDuplicates();
    names.sort(Qt::CaseInsensitive);
    if (kind == NameKind::Input || kind == NameKind::Key) {
        for (const KeyInfo& key : keys())
            names.append(toQt(key.name));
        names.removeDuplicates();
    }
    return names;
}

SearchPopup* makeNamePopup(Studio& studio, NameKind kind, const QStringList& names, QWidget* parent,
                           const QString& noneText, std::vector<SearchPopup::Choice> last) {
    const std::optional<FileKind> files = fileKindOf(kind);
    std::vector<SearchPopup::Choice> choices;
    for (const QString& name : names) {
        choices.push_back({name, !name.isEmpty() ? name : noneText.isEmpty() ? NameEditor::tr("None") : noneText});
        if (kind == NameKind::Speaker)
            choices.back().picture = [&studio, name] { return portraitOf(studio, name.toStdString()); };
        if (files && !name.isEmpty())
            choices.back().picture = [&studio, files, name] {
                return studio.thumbnails().icon({*files, name.toStdString()});
            };
    }
    std::ranges::move(last, std::back_inserter(choices));
    if (files)
        std::ranges::move(libraryPictures(studio.document().project(), *files), std::back_inserter(choices));
    auto* popup = new SearchPopup(std::move(choices), parent);
    if (files == FileKind::Sound)
        popup->offerTyped(librarySounds);
    if (files == FileKind::Sprite || files == FileKind::Background || files == FileKind::Sound)
        QObject::connect(popup, &SearchPopup::chosen, &studio, [&studio, files](const QString& name) {
            takeFromLibrary(studio, {*files, name.toStdString()});
        });
    if (files == FileKind::Sprite || files == FileKind::Background || files == FileKind::Scene ||
        files == FileKind::Role || files == FileKind::Emitter || kind == NameKind::Speaker)
        popup->setPictureSide(32);
    if (kind == NameKind::Message || kind == NameKind::Tag)
        popup->allowNew();
    if (kind == NameKind::Sound)
        QObject::connect(popup, &SearchPopup::highlighted, &studio,
                         [&studio](const QString& name) { studio.playSound(name.toStdString()); });
    QObject::connect(&studio.thumbnails(), &Thumbnails::changed, popup, &SearchPopup::refresh);
    return popup;
}

NameEditor::NameEditor(Studio& studio, NameKind kind, QWidget* parent)
    : ValueEditor(parent), studio_(studio), kind_(kind), names_([this] { return namesIn(studio_, kind_); }) {
    auto* button = new ListButton;
    button->setAutoDefault(false);
    button->picture = [this] {
        if (kind_ == NameKind::Speaker)
            return portraitOf(studio_, value().text);
        const std::optional<FileKind> files = fileKindOf(kind_);
        return files && !value().text.empty() ? studio_.thumbnails().icon({*files, value().text}) : QIcon();
    };
    button_ = button;
    addControl(button_);
    setAcceptDrops(true);
    connect(button_, &QPushButton::clicked, this, &NameEditor::showList);
    connect(&studio.thumbnails(), &Thumbnails::changed, button_, qOverload<>(&QWidget::update));
    if (kind == NameKind::Sound) {
        auto* listen = new QToolButton;
        listen->setIcon(icon("play"));
        listen->setAutoRaise(true);
        listen->setToolTip(tr("Listen"));
        listen->setAccessibleName(listen->toolTip());
        addControl(listen, 0);
        connect(listen, &QToolButton::clicked, this, [this] { studio_.playSound(value().text); });
    }
}

void NameEditor::display(const Json& value) {
    const bool named = value.kind == Json::Kind::Text;
    button_->setText(named ? toQt(value.text) : mixed_ ? tr("Mixed") : optional_ ? noneText_ : tr("Choose…"));
    button_->setShortcut({});
    button_->setToolTip(plainToolTip(button_->text()));
    button_->setForegroundRole(named ? QPalette::ButtonText : QPalette::PlaceholderText);
}

void NameEditor::setMixed(bool mixed) {
    if (std::exchange(mixed_, mixed) != mixed)
        display(value());
}

void NameEditor::showList() {
    QStringList names = names_();
    if (optional_)
        names.prepend(QString());
    // No file's name has a slash.
    const auto idOf = [](SoundRequest::Origin origin) { return '/' + specOf(origin).id; };
    std::vector<SearchPopup::Choice> additions;
    for (const SoundRequest::Origin origin : soundOrigins_) {
        if (const ActionSpec spec = specOf(origin); kind_ == NameKind::Sound)
            additions.push_back({idOf(origin), spec.text, {}, [spec] { return icon(spec.icon); }});
    }
    if (kind_ == NameKind::Emitter)
        additions.push_back({"/", tr("New Emitter"), {}, [] { return icon("add"); }});
    SearchPopup* popup = makeNamePopup(studio_, kind_, names, this, noneText_, std::move(additions));
    connect(popup, &SearchPopup::chosen, this, [this, idOf](const QString& name) {
        const auto take = [this](const std::string& chosen) {
            // Or having none would seem to be no change.
            if (mixed_)
                setValue(Json::ofText({}));
            offer(chosen.empty() ? none_ : Json::ofText(chosen));
        };
        if (kind_ == NameKind::Emitter && name == u"/") {
            if (const std::optional<std::string> made = addEmitter(studio_.document())) {
                take(*made);
                studio_.navigation().open({FileKind::Emitter, *made});
            }
            return;
        }
        if (const auto origin = std::ranges::find(soundOrigins_, name, idOf);
            kind_ == NameKind::Sound && origin != soundOrigins_.end())
            studio_.navigation().newSound({*origin, {}, take, this});
        else
            take(name.toStdString());
    });
    popup->setCurrent(toQt(value().text));
    popup->showBelow(button_);
}

void NameEditor::dragEnterEvent(QDragEnterEvent* event) {
    const std::vector<ItemRef> items = itemsIn(event->mimeData());
    if (items.size() == 1 && items[0].kind == fileKindOf(kind_))
        event->acceptProposedAction();
}

void NameEditor::dropEvent(QDropEvent* event) {
    if (const std::vector<ItemRef> items = itemsIn(event->mimeData()); !items.empty())
        offer(Json::ofText(items[0].name));
}

} // namespace footlight
