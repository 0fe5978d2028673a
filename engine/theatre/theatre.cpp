#include "engine/theatre/theatre.h"

#include "engine/cues/compile.h"
#include "engine/draw/draw.h"
#include "engine/project/package.h"
#include "engine/theatre/company.h"

namespace footlight::theatre {
namespace {

template <typename T>
T orThrow(Result<T> result) {
    if (!result)
        throw Error(toText(result.error()));
    return std::move(*result);
}

std::string scenePath(const Project& project, const std::string& name) {
    const Item* scene = project.find(FileKind::Scene, name);
    return scene ? scene->path : "scenes/" + name + ".json";
}

} // namespace

Theatre::Theatre(const std::filesystem::path& game) : Theatre(orThrow(openGameFiles(game))) {}

Theatre::Theatre(GameFiles files) : project_(std::move(files)), company_(std::make_unique<Company>()) {}

Theatre::~Theatre() = default;

Json& Theatre::sceneToEdit(const std::string& name) {
    if (game_)
        throw Error("scenes cannot be changed once the game has been compiled");
    const Item* existing = project_.find(FileKind::Scene, name);
    if (firstScene_.empty())
        firstScene_ = name;
    return editedScenes_.try_emplace(scenePath(project_, name), existing ? existing->json() : Json::object())
        .first->second;
}

void Theatre::newScene(const std::string& name, const std::string& background) {
    sceneToEdit(name) = Json::object().set("background", background.empty() ? Json::null() : Json::ofText(background));
}

void Theatre::place(const std::string& scene, const Placing& player) {
    Json json = player.more.empty() ? Json::object() : orThrow(parseJson(player.more));
    json.set("name", Json::ofText(player.name));
    json.set("x", Json::ofNumber(player.position.x)).set("y", Json::ofNumber(player.position.y));
    if (!player.sprite.empty())
        json.set("sprite", Json::ofText(player.sprite));
    if (player.frame != 0)
        json.set("frame", Json::ofNumber(player.frame));
    Json& edited = sceneToEdit(scene);
    if (!edited["players"])
        edited.set("players", Json::list());
    std::ranges::find(edited.items, "players", &Json::key)->items.push_back(std::move(json));
}

const SharedGame& Theatre::game() {
    if (game_)
        return game_;
    GameFiles files = project_.files();
    for (const auto& [path, json] : editedScenes_)
        files[path] = fileInMemory(share(toJsonText(json)));
    if (!project_.settings() && !firstScene_.empty()) {
        const Json settings =
            Json::object().set("format", Json::ofNumber(currentFormat)).set("start", Json::ofText(firstScene_));
        files["game.json"] = fileInMemory(share(toJsonText(settings)));
    }
    const Compilation compilation = compile(Project(std::move(files), &project_));
    std::string errors;
    for (const Diagnostic& diagnostic : compilation.diagnostics)
        errors += (errors.empty() ? "" : "\n") + toText(diagnostic);
    if (!compilation.playable)
        throw Error(errors);
    return game_ = compilation.game;
}

Performer& Theatre::adopt(std::unique_ptr<Performer> performer, const std::string& scene, const std::string& name,
                          PlayerId player) {
    return company_->adopt(std::move(performer), scene, name, player);
}

void Theatre::start(const StartOptions& options) {
    company_->start(game(), options);
}

void Theatre::step(std::span<const InputEvent> input) {
    company_->step(input);
}

const World& Theatre::world() const {
    return company_->world();
}

bool Theatre::hearsTyping() const {
    return company_->hearsTyping();
}

void Theatre::draw(Frame& frame) const {
    footlight::draw(world(), frame);
}

} // namespace footlight::theatre
