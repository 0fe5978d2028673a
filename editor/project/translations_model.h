#pragma once

#include <QAbstractTableModel>
#include <string>
#include <unordered_map>
#include <vector>

namespace footlight {

class Document;

/// A row for each text that the game shows or some language has; a column for the text, then one for each language.
class TranslationsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    TranslationsModel(Document& document, QObject* parent);

    /// Reads the document anew.
    void refresh();
    /// The empty cells of texts that the game shows.
    int missingCount() const;
    /// As one step.
    void clear(const QModelIndexList& cells);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    struct Language {
        std::string locale;
        std::string file;
        std::unordered_map<std::string, std::string> translations;
    };

    bool isShown(int row) const { return static_cast<std::size_t>(row) < shownCount_; }

    Document& document_;
    std::vector<std::string> texts_; ///< Those that the game shows come first.
    std::size_t shownCount_ = 0;
    std::vector<Language> languages_;
};

} // namespace footlight
