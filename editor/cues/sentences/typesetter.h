#pragma once

#include "editor/cues/sentences/sentence.h"

#include <QFontMetricsF>
#include <QHash>

class QPainter;

namespace footlight {

class NamePictures;

/// As much of a sentence as fits a width.
struct SentenceLine {
    struct Run {
        Sentence::Piece piece;
        double x = 0;
        double width = 0;
    };

    std::vector<Run> runs{};

    double width() const { return runs.empty() ? 0 : runs.back().x + runs.back().width; }
};

/// Breaks sentences into lines, in one font.
class Typesetter {
public:
    Typesetter(const QFont& font, int lineHeight) : metrics_(font), lineHeight_(lineHeight) {}

    /// At least one line. The last ends with an ellipsis if there would be more than `mostLines`.
    std::vector<SentenceLine> wrap(const Sentence& sentence, double width, std::size_t mostLines);
    double widthOf(const QString& text);

private:
    /// What no line is broken within, unless it is wider than a whole one.
    using Word = std::vector<SentenceLine::Run>;

    std::vector<Word> wordsOf(const Sentence& sentence, double width);
    double widthOf(const Sentence::Piece& piece);

    QFontMetricsF metrics_;
    int lineHeight_;
    QHash<QString, double> widths_;
};

/// In the painter's font, from the left of `room`, which is one line high and has the colour `ground`.
void paintLine(QPainter& painter, const QRectF& room, const SentenceLine& line, const QColor& ground,
               const NamePictures& pictures);

/// The colour itself if it can be read on that ground, or else one so much nearer to the theme's text that it can.
QColor legibleOn(const QColor& ground, const QColor& color);
/// As the Web Content Accessibility Guidelines define it: from 1 to 21.
double contrastOf(const QColor& a, const QColor& b);

} // namespace footlight
