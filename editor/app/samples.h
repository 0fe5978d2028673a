#pragma once

#include <QImage>
#include <QString>

namespace footlight {

class Progress;

/// What kind of game it is, in the user's language: "An endless runner".
QString describeTemplate(const std::string& name);

struct Poster {
    QString title;
    QImage picture; ///< Null if the sample does not play.
};

/// A sample in play: a third of the way through its longest take, or a minute at most. Any thread may call it.
Poster posterOf(const std::string& sample, const Progress& progress);

} // namespace footlight
