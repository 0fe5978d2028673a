#include "editor/app/recovery_offers.h"

#include "editor/app/alert_bar.h"
#include "editor/app/game_choices.h"
#include "editor/app/prompts.h"
#include "engine/base/files.h"
#include "engine/project/game_files.h"

namespace footlight {

namespace fs = std::filesystem;

bool isAway(const fs::path& game) {
    return !game.empty() && openFolder(game).value_or(GameFiles()).empty();
}

void RecoveryOffers::offer(std::vector<UnsavedWork> works) const {
    if (works.empty()) {
        alerts_.remove(AlertBar::Topic::Recovery);
        return;
    }
    const UnsavedWork work = works.front();
    works.erase(works.begin());
    const auto next = [*this, works] { offer(works); };
    const auto recoverInto = [*this, work, next](const fs::path& game) {
        if (recover_(work, game))
            next();
    };
    const auto findFolder = [*this, recoverInto] {
        const fs::path folder = GameChoices::askForFolder(alerts_.window(), preferences_);
        if (isAway(folder))
            Prompts::openFailed(alerts_.window(), {"holds no game"_msg, {toText(folder)}});
        else if (!folder.empty())
            recoverInto(folder);
    };
    const auto drop = [work, next] {
        discard(work);
        next();
    };
    const bool away = isAway(work.game);
    // With the folder away, the copy may be all that is left of the game.
    alerts_.post(AlertBar::Topic::Recovery,
                 {Prompts::unsavedWork(work, away),
                  {{tr("Recover"), [work, recoverInto] { recoverInto(work.game); }},
                   away ? Alert::Choice{tr("Find the Folder…"), findFolder} : Alert::Choice{tr("Discard"), drop},
                   {tr("Ask Next Time"), next}}});
}

} // namespace footlight
