#include "editor/project/font_page.h"

#include "editor/document/document.h"
#include "editor/document/edit.h"
#include "editor/project/font_specimen.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/values/name_editor.h"
#include "engine/cues/sheet_fonts.h"
#include "engine/text/layout.h"

#include <QPlainTextEdit>

namespace footlight {

FontPage::FontPage(Studio& studio, const ItemRef& font)
    : Workspace(studio, font), sample_(new QLineEdit(tr("The quick brown fox jumps over the lazy dog. 0123456789"))),
      remark_(new QLabel), specimen_(new FontSpecimen) {
    sample_->setAccessibleName(tr("Text to try"));
    sample_->setToolTip(tr("Type here to try the font."));
    specimen_->setAccessibleName(tr("How the font looks"));
    specimen_->addZoomActions(studio.actions(), this);
    remark_->setTextFormat(Qt::PlainText);
    remark_->setWordWrap(true);
    setLook(remark_, Look::Dim);
    form_ = makeForm();

    auto* column = new QVBoxLayout;
    column->addWidget(sample_);
    column->addWidget(remark_);
    column->addWidget(specimen_, 1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 12, 12, 12);
    row->setSpacing(12);
    row->addWidget(form_);
    row->addLayout(column, 1);
    setFocusProxy(sample_);

    connect(sample_, &QLineEdit::textChanged, this, &FontPage::refresh);
    connect(&document(), &Document::changed, this, [this] {
        if (isVisible())
            refresh();
    });
}

QWidget* FontPage::makeForm() {
    auto* sheet = new QWidget;
    sheet->setFixedWidth(320);
    auto* form = new QFormLayout(sheet);
    form->setContentsMargins({});
    for (const std::string_view key : {"sprite", "fixed_width", "spacing", "space_width", "line_height", "baseline"}) {
        const Field& field = *objectSchema("font").field(key);
        ValueEditor* editor = makeValueEditor(studio(), *field.schema);
        editor->setObjectName(toQt(key));
        editor->setAccessibleName(labelOfKey(key));
        editor->setToolTip(translated(field.help));
        if (auto* names = qobject_cast<NameEditor*>(editor))
            names->setOptional(false);
        form->addRow(labelOfKey(key), editor);
        editors_.emplace_back(key, editor);
        connect(editor, &ValueEditor::edited, this,
                [this, key](const Json& value) { set(key, value, labelOfKey(key)); });
        connect(editor, &ValueEditor::finished, &document(), &Document::endMerging);
    }
    characters_ = new QPlainTextEdit;
    characters_->setObjectName("characters");
    characters_->setAccessibleName(labelOfKey("characters"));
    characters_->setFont(codeFont());
    characters_->setTabChangesFocus(true);
    characters_->setUndoRedoEnabled(false);
    characters_->setWordWrapMode(QTextOption::WrapAnywhere);
    auto* help = new QLabel(translated(objectSchema("font").field("characters")->help));
    help->setWordWrap(true);
    auto* paint = new QPushButton(icon("pencil"), tr("Paint the Letters"));
    form->addRow(help);
    form->addRow(characters_);
    form->addRow(paint);
    connect(characters_, &QPlainTextEdit::textChanged, this, [this] {
        // Unlike the plain text, the raw text keeps a space that does not break.
        const QString text = characters_->document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
        set("characters", Json::ofText(text.toStdString()), labelOfKey("characters"));
    });
    connect(paint, &QPushButton::clicked, this, [this] {
        if (const Item* sprite = sheetOfFont(document().project(), *item().in(document().project())))
            studio().navigation().open({FileKind::Sprite, sprite->name});
    });
    return sheet;
}

void FontPage::set(std::string_view key, const Json& value, const QString& label) {
    Edit edit(document(), tr("Set %1").arg(label), "font " + label);
    edit.set(item().in(document().project())->path, {key}, value);
    edit.commit();
}

void FontPage::showEvent(QShowEvent*) {
    refresh();
}

void FontPage::refresh() {
    const SharedGame game = document().stagedGame();
    const Item* file = item().in(game->project);
    if (!file)
        return;
    const SharedFont& font = game->fonts[file->index];
    const Item* sprite = sheetOfFont(game->project, *file);
    const Sheet sheet = sprite ? readSpriteInfo(*sprite).sheet : Sheet();
    const SheetFont settings = readSheetFont(file->json(), sheet.frameSize);
    form_->setVisible(file->source != nullptr);
    const Json values = toJson(settings);
    for (const auto& [key, editor] : editors_) {
        editor->setValue(key == "sprite" ? file->json()[key] : values[key]);
        editor->setEnabled(settings.advances.empty() || (key != "fixed_width" && key != "spacing"));
    }
    const QString characters = toQt(file->json()["characters"].textOr());
    if (characters != characters_->document()->toRawText().replace(QChar::ParagraphSeparator, '\n')) {
        const QSignalBlocker quiet(characters_);
        characters_->setPlainText(characters);
    }

    const std::string sample = sample_->text().toStdString();
    QStringList remarks{font ? tr("Its usual size is %1 pixels.").arg(font->usualSize())
                             : tr("The font cannot be drawn. Problems says why.")};
    if (sprite && std::ssize(settings.characters) != sheet.frameCount())
        remarks << tr("Frames: %1. Characters: %2.").arg(sheet.frameCount()).arg(settings.characters.size());
    if (const char32_t lacking = font ? firstLackingCharacter(sample, font.get(), {}) : 0)
        remarks << tr("It lacks the character “%1”.").arg(QString::fromUcs4(&lacking, 1));
    remark_->setText(remarks.join(' '));
    specimen_->display(font.get(), sample, settings.characters);
}

} // namespace footlight
