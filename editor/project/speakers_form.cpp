#include "editor/project/speakers_form.h"

#include "editor/document/document.h"
#include "editor/document/items.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/look/thumbnails.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/studio/uses.h"
#include "editor/ui/values/speakers.h"
#include "editor/ui/values/value_editor.h"
#include "editor/ui/widgets/search_popup.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>
#include <QToolButton>

namespace footlight {
namespace {

using namespace Qt::StringLiterals;

JsonPath pathOfSpeaker(const std::string& speaker, const std::string& mood = {}) {
    const JsonPath path{speakersKey, speaker};
    return mood.empty() ? path : path / "moods" / mood;
}

QString objectNameOf(const JsonPath& path) {
    QStringList keys;
    for (const JsonStep& step : path)
        keys << toQt(step.key);
    return keys.join(u'/');
}

} // namespace

SpeakersForm::SpeakersForm(Studio& studio) : studio_(studio), cards_(new QVBoxLayout) {
    auto* button = new QPushButton(icon(u"add"_s), tr("Add Speaker"));
    connect(button, &QPushButton::clicked, this, [this] {
        add(freeName(
                "Speaker",
                [this](const std::string& name) { return speakersOf(studio_.document()).member(name) != nullptr; }),
            {});
    });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(cards_);
    column->addWidget(button, 0, Qt::AlignLeft);
    setFocusProxy(button);
    connect(&studio.thumbnails(), &Thumbnails::changed, this, &SpeakersForm::refresh);
}

void SpeakersForm::refresh() {
    const Json& speakers = speakersOf(studio_.document());
    QStringList names;
    for (const Json& speaker : speakers.items)
        names << toQt(speaker.key) << moodsOf(studio_.document(), speaker.key) << QString();
    if (std::exchange(names_, names) != names) {
        watchers_.clear();
        while (const std::unique_ptr<QLayoutItem> old{cards_->takeAt(0)}) {
            for (QWidget* control : old->widget()->findChildren<QWidget*>()) {
                control->blockSignals(true);
                control->setObjectName({});
            }
            old->widget()->hide();
            old->widget()->deleteLater();
        }
        for (const Json& speaker : speakers.items) {
            QWidget* card = makeCard(speaker);
            cards_->addWidget(card);
            card->show();
        }
    }
    for (const auto& show : watchers_)
        show();
}

void SpeakersForm::bringIntoView() {
    setFocus();
    // A page that has only just been made has not been laid out.
    QTimer::singleShot(0, this, [this] {
        if (auto* scroller = qobject_cast<QScrollArea*>(parentWidget()->parentWidget()->parentWidget()))
            scroller->verticalScrollBar()->setValue(y() - 60);
    });
}

QWidget* SpeakersForm::makeCard(const Json& speaker) {
    const JsonPath own = pathOfSpeaker(speaker.key);
    auto* card = new QFrame;
    card->setFrameShape(QFrame::StyledPanel);
    auto* grid = new QGridLayout;
    grid->addWidget(new QLabel(tr("Name")), 0, 0);
    grid->addWidget(makeNameField(own, tr("Speaker's name")), 0, 1);
    grid->addWidget(makeRemoveButton(own), 0, 6);
    for (int place = 1; const std::string_view key : {"name", "color", "portrait", "voice", "pitch"}) {
        const Field& field = *objectSchema("speaker").field(key);
        const QString label = key == "name" ? tr("Shown as") : labelOfKey(key);
        ValueEditor* editor = makeValueEditor(studio_, *field.schema);
        editor->setObjectName(u"speaker "_s + toQt(key));
        editor->setAccessibleName(tr("%1 of %2").arg(label, toQt(speaker.key)));
        editor->setToolTip(translated(field.help));
        grid->addWidget(new QLabel(label), place / 3, place % 3 * 2);
        grid->addWidget(editor, place / 3, place % 3 * 2 + 1);
        grid->setColumnStretch(place++ % 3 * 2 + 1, 1);
        const JsonPath path = own / key;
        watchers_.emplace_back([this, editor, path, usual = parseJson(field.defaultJson).value_or(Json())] {
            const Json& value = valueAt(studio_.document().json(speakersFile), path);
            editor->setValue(value.kind == Json::Kind::Missing ? usual : value);
        });
        connect(editor, &ValueEditor::edited, this, [this, path, label](const Json& value) {
            Edit edit(studio_.document(), tr("Set %1").arg(label), objectNameOf(path));
            if (value)
                edit.set(speakersFile, path, value);
            else
                edit.remove(speakersFile, path);
            if (path.back().key == "portrait")
                spreadMoods(edit, path[1].key);
            edit.commit();
        });
        connect(editor, &ValueEditor::finished, &studio_.document(), &Document::endMerging);
    }
    auto* moods = new QGridLayout;
    for (const Json& mood : speaker["moods"].items)
        addMood(*moods, speaker.key, mood.key);
    auto* more = new QPushButton(icon(u"add"_s), tr("Add Mood"));
    more->setAccessibleName(tr("Add a mood to %1").arg(toQt(speaker.key)));
    connect(more, &QPushButton::clicked, this, [this, name = speaker.key] {
        add(name, freeName("mood", [&](const std::string& mood) {
                return moodsOf(studio_.document(), name).contains(toQt(mood));
            }));
    });
    moods->addWidget(more, moods->count() / 4, moods->count() % 4, Qt::AlignLeft);
    moods->setColumnStretch(4, 1);
    auto* column = new QVBoxLayout(card);
    column->addLayout(grid);
    column->addLayout(moods);
    return card;
}

QLineEdit* SpeakersForm::makeNameField(const JsonPath& path, const QString& label) {
    auto* field = new QLineEdit(toQt(path.back().key));
    field->setObjectName(objectNameOf(path));
    field->setAccessibleName(label);
    connect(field, &QLineEdit::editingFinished, this, [this, path, field] {
        const QString wanted = field->text().trimmed();
        field->setText(toQt(path.back().key));
        renameAt(studio_, speakersFile, path, wanted);
    });
    return field;
}

QWidget* SpeakersForm::makeRemoveButton(const JsonPath& path) {
    const QString name = toQt(path.back().key);
    auto* button = new QToolButton;
    button->setIcon(icon(u"delete"_s));
    button->setAutoRaise(true);
    button->setAccessibleName(tr("Remove %1").arg(name));
    button->setToolTip(plainToolTip(button->accessibleName()));
    connect(button, &QToolButton::clicked, this, [this, path, name] {
        if (!confirmRemoval(studio_, this, name, usesOf(studio_.document(), speakersFile, path)))
            return;
        Edit edit(studio_.document(), tr("Remove %1").arg(name));
        edit.remove(speakersFile, path);
        edit.commit();
    });
    return button;
}

void SpeakersForm::addMood(QGridLayout& grid, const std::string& speaker, const std::string& mood) {
    auto* frame = new QToolButton;
    frame->setIconSize({32, 32});
    frame->setToolTip(tr("Pick the frame of the portrait"));
    frame->setAccessibleName(tr("Frame for %1").arg(toQt(mood)));
    watchers_.emplace_back([=, this] {
        frame->setIcon(portraitOf(studio_, speaker, mood));
        frame->setEnabled(!frame->icon().isNull());
    });
    connect(frame, &QToolButton::clicked, this, [=, this] { pickFrame(frame, speaker, mood); });
    QLineEdit* name = makeNameField(pathOfSpeaker(speaker, mood), tr("Mood's name"));
    name->setFixedWidth(90);
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(frame);
    row->addWidget(name);
    row->addWidget(makeRemoveButton(pathOfSpeaker(speaker, mood)));
    grid.addLayout(row, grid.count() / 4, grid.count() % 4);
}

void SpeakersForm::pickFrame(QWidget* button, const std::string& speaker, const std::string& mood) {
    const SharedGame game = studio_.document().lastCheck().game;
    const Item* sprite =
        game->project.find(FileKind::Sprite, speakersOf(studio_.document())[speaker]["portrait"].textOr());
    std::vector<SearchPopup::Choice> frames;
    for (int frame = 0; sprite && frame < game->sprites[sprite->index].sheet.frameCount(); ++frame)
        frames.push_back(
            {QString::number(frame), QString::number(frame), {}, [this, item = ItemRef::of(*sprite), frame] {
                 return studio_.thumbnails().icon(item, frame);
             }});
    auto* popup = new SearchPopup(std::move(frames), this);
    popup->setPictureSide(40);
    popup->setCurrent(QString::number(speakersOf(studio_.document())[speaker]["moods"][mood].integerOr(0)));
    connect(&studio_.thumbnails(), &Thumbnails::changed, popup, &SearchPopup::refresh);
    connect(popup, &SearchPopup::chosen, this, [=, this](const QString& frame) {
        Edit edit(studio_.document(), tr("Set %1").arg(toQt(mood)));
        edit.set(speakersFile, pathOfSpeaker(speaker, mood), Json::ofNumber(frame.toInt()));
        edit.commit();
    });
    popup->showBelow(button);
}

void SpeakersForm::add(const std::string& speaker, const std::string& mood) {
    Edit edit(studio_.document(), mood.empty() ? tr("Add speaker") : tr("Add mood"));
    addSpeaker(edit, speaker, mood);
    edit.commit();
    if (auto* field = findChild<QLineEdit*>(objectNameOf(pathOfSpeaker(speaker, mood)))) {
        field->setFocus();
        field->selectAll();
    }
}

} // namespace footlight
