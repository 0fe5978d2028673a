#include "editor/export/home_screen.h"

#include "editor/export/dressing.h"

#include <QByteArray>

namespace footlight {
namespace {

constexpr std::array<int, 2> iconSides{192, 512};

constexpr std::string_view headLines = R"(<link rel="manifest" href="manifest.json">
<link rel="apple-touch-icon" href="icon-192.png">
<meta name="theme-color" content="#000000">
<script>addEventListener('load', () => Promise.resolve().then(() => navigator.serviceWorker.register('offline.js')).catch(() => {}));</script>
)";

constexpr std::string_view offlineScript =
    R"(// Keeps a copy of the game. The site is asked first, so that an update arrives at once.
const home = registration.scope;
const files = ['index.html', 'manifest.json', 'icon-192.png', 'icon-512.png'].map(name => home + name);
const copies = () => caches.open(`footlight ${home}`);

addEventListener('install', event => event.waitUntil(copies().then(cache => cache.addAll(files)).then(() => skipWaiting())));

addEventListener('fetch', event => {
  const address = event.request.url.split(/[?#]/)[0];
  const file = address === home ? files[0] : address;
  if (event.request.method !== 'GET' || !files.includes(file)) return;
  // A browser refuses a copy that remembers a redirection.
  const copy = () => copies().then(cache => cache.match(file)).then(kept => kept && new Response(kept.body, kept));
  event.respondWith(fetch(event.request).then(async response => {
    if (response.status >= 500) return await copy() ?? response;
    const fresh = response.clone();
    if (response.ok) event.waitUntil(copies().then(cache => cache.put(file, fresh)));
    return response;
  }, copy));
});
)";

std::string iconName(int side) {
    return "icon-" + std::to_string(side) + ".png";
}

std::string manifestOf(const Game& game) {
    Json icons = Json::list();
    for (const int side : iconSides) {
        Json& icon = icons.items.emplace_back(Json::object());
        icon.set("src", Json::ofText(iconName(side)));
        icon.set("sizes", Json::ofText(std::to_string(side) + 'x' + std::to_string(side)));
        icon.set("type", Json::ofText("image/png"));
    }
    Json manifest = Json::object();
    // Without a name, a browser offers no installation.
    manifest.set("name", Json::ofText(game.title.empty() ? "Game" : game.title));
    manifest.set("start_url", Json::ofText("index.html"));
    manifest.set("display", Json::ofText("fullscreen"));
    manifest.set("background_color", Json::ofText("#000000"));
    manifest.set("icons", std::move(icons));
    return toJsonText(manifest);
}

} // namespace

std::vector<OutputFile> installableSite(ByteView page, const Game& game) {
    std::string index(asText(page));
    index.insert(std::min(index.find("</head>"), index.size()), headLines);
    // Sites that host games look for this name.
    std::vector<OutputFile> files{{"index.html", share(std::string_view(index))},
                                  {"manifest.json", share(std::string_view(manifestOf(game)))},
                                  {"offline.js", share(offlineScript)}};
    for (const int side : iconSides)
        files.push_back({iconName(side), share(iconPng(game, side))});
    return files;
}

} // namespace footlight
