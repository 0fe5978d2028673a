#include "editor/project/translations_model.h"

#include "editor/document/document.h"
#include "editor/document/edit.h"
#include "editor/project/translations_exchange.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"

#include "editor/ui/values/value_editor.h"

namespace footlight {

TranslationsModel::TranslationsModel(Document& document, QObject* parent)
    : QAbstractTableModel(parent), document_(document) {}

void TranslationsModel::refresh() {
    const Compilation& checked = document_.lastCheck();
    std::vector<std::string> texts = textsToTranslate(checked);
    std::vector<Language> languages;
    for (const Item& item : document_.project().items(FileKind::Strings)) {
        languages.push_back({item.name, item.path});
        for (const Json& entry : item.json().items) {
            if (entry.is(Json::Kind::Text))
                languages.back().translations[entry.key] = entry.text;
        }
    }
    // A reset would lose the place where the user is typing.
    const bool sameShape =
        texts == texts_ && std::ranges::equal(languages, languages_, {}, &Language::file, &Language::file);
    if (!sameShape)
        beginResetModel();
    texts_ = std::move(texts);
    shownCount_ = checked.texts.size();
    languages_ = std::move(languages);
    if (!sameShape)
        endResetModel();
    else if (!texts_.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

int TranslationsModel::missingCount() const {
    int missing = 0;
    for (const Language& language : languages_) {
        for (const std::string& text : texts_ | std::views::take(shownCount_))
            missing += language.translations.contains(text) ? 0 : 1;
    }
    return missing;
}

int TranslationsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(texts_.size());
}

int TranslationsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : 1 + static_cast<int>(languages_.size());
}

QVariant TranslationsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    if (section == 0)
        return tr("As written in the game");
    return labelOfLocale(toQt(languages_[section - 1].locale));
}

Qt::ItemFlags TranslationsModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index) | (index.column() > 0 ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

QVariant TranslationsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const std::string* text = &texts_[index.row()];
    if (index.column() > 0) {
        const auto& translations = languages_[index.column() - 1].translations;
        const auto found = translations.find(*text);
        text = found == translations.end() ? nullptr : &found->second;
    }
    const bool shown = isShown(index.row());
    switch (role) {
    case Qt::DisplayRole: return text ? toQt(*text) : QString();
    // The cell's editor has one line, and texts know this escape.
    case Qt::EditRole: return text ? toQt(*text).replace('\n', "\\n") : QString();
    case Qt::BackgroundRole: return !text && shown ? blend(theme().base, theme().warning, 0.12) : QVariant();
    case Qt::ForegroundRole: return shown ? QVariant() : theme().dimText;
    case Qt::ToolTipRole:
        if (!shown)
            return plainToolTip(tr("The game does not show this text, unless a variable holds it."));
        return text ? plainToolTip(toQt(*text)) : QVariant();
    default: return {};
    }
}

bool TranslationsModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || value == data(index, role))
        return false;
    if (value.toString().isEmpty()) {
        clear({index});
        return true;
    }
    Edit edit(document_, tr("Translate"));
    edit.set(languages_[index.column() - 1].file, {texts_[index.row()]}, Json::ofText(value.toString().toStdString()));
    return edit.commit().has_value();
}

void TranslationsModel::clear(const QModelIndexList& cells) {
    Edit edit(document_, tr("Clear translations"));
    for (const QModelIndex& cell : cells) {
        if (cell.column() > 0)
            edit.remove(languages_[cell.column() - 1].file, {texts_[cell.row()]});
    }
    edit.commit();
}

} // namespace footlight
