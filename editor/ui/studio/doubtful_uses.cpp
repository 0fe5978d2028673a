#include "editor/ui/studio/doubtful_uses.h"

#include "editor/document/document.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/studio/uses.h"

#include <QMessageBox>
#include <QPushButton>

namespace footlight {

DoubtfulUses::DoubtfulUses(Studio& studio, QString name, std::vector<Place> places)
    : studio_(studio), name_(std::move(name)), places_(std::move(places)) {
    for (const Place& place : places_)
        paths_.push_back(pathAt(studio.document().json(place.file), place.span.begin));
}

bool DoubtfulUses::confirm(QWidget* parent, const QString& danger) const {
    if (places_.empty())
        return true;
    const Document& document = studio_.document();
    // "and 1 more" would take the room of that one.
    const std::size_t mostListed = places_.size() == 7 ? 7 : 6;
    constexpr int longest = 48;
    QStringList lines;
    for (std::size_t i = 0; i < std::min(places_.size(), mostListed); ++i) {
        const Json& value = valueAt(document.json(places_[i].file), paths_[i]);
        const QString written =
            value.is(Json::Kind::Text) ? toQt(value.text) : toQt(value.key.empty() ? toJsonText(value) : value.key);
        lines << wayTo(document, places_[i]) + ":  " +
                     (written.size() > longest ? written.first(longest) + "…" : written);
    }
    if (places_.size() > mostListed)
        lines << tr("and %n more", nullptr, static_cast<int>(places_.size() - mostListed));

    QMessageBox box(QMessageBox::Warning, tr("Check These Uses"), danger + "\n\n" + lines.join('\n'),
                    QMessageBox::Cancel, parent ? parent->window() : nullptr);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* goOn = box.addButton(tr("Go On"), QMessageBox::AcceptRole);
    QPushButton* show = box.addButton(tr("Show Uses"), QMessageBox::ActionRole);
    box.setDefaultButton(show);
    const GameFiles before = document.files();
    box.exec();
    if (document.files() != before) {
        studio_.showError(tr("The game was changed by something else meanwhile. Please try again."));
        return false;
    }
    if (box.clickedButton() == show)
        studio_.navigation().showUses(name_, places_);
    return box.clickedButton() == goOn;
}

void DoubtfulUses::listAfterEdit(const std::function<std::string(const std::string&)>& movedTo) const {
    const Project& project = studio_.document().project();
    std::vector<Place> places;
    for (std::size_t i = 0; i < places_.size(); ++i) {
        const std::string& file = places_[i].file;
        if (const SharedSource source = project.source(movedTo && !project.source(file) ? movedTo(file) : file))
            places.push_back(source->place(valueAt(source->root(), paths_[i]).span));
    }
    if (places.empty())
        return;
    studio_.navigation().showUses(name_, places);
    studio_.showError(tr("Check what is listed under Uses, which could not follow the change."));
}

} // namespace footlight
