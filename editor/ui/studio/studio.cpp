#include "editor/ui/studio/studio.h"

#include "editor/document/document.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/thumbnails.h"
#include "editor/ui/waiting.h"

namespace footlight {

Studio::Studio(Document& document, QObject* parent)
    : QObject(parent), document_(document), thumbnails_(std::make_unique<Thumbnails>(document)), selection_(document),
      debugging_(document) {
    connect(&document, &Document::refused, this, qOverload<const Diagnostic&>(&Studio::showError));
    showProgressOf(document);
}

Studio::~Studio() = default;

void Studio::showError(const Diagnostic& why) {
    showError(toSentence(why));
}

void Studio::silenceFor(const QObject* receiver) {
    for (const QObject* sender :
         std::initializer_list<const QObject*>{&document_, this, &selection_, &debugging_, &navigation_})
        sender->disconnect(receiver);
}

} // namespace footlight
