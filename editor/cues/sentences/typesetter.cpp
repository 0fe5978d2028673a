#include "editor/cues/sentences/typesetter.h"

#include "editor/cues/sentences/name_pictures.h"
#include "editor/ui/look/theme.h"

#include <QPainter>
#include <QTextBoundaryFinder>

namespace footlight {
namespace {

constexpr int chipPadding = 3;
constexpr double leastContrast = 4.5;

double pictureSideFor(double lineHeight) {
    return lineHeight - 4;
}

void addRun(SentenceLine& line, SentenceLine::Run run) {
    run.x = line.width();
    if (SentenceLine::Run* last = line.runs.empty() ? nullptr : &line.runs.back();
        last && !last->piece.isName() && !run.piece.isName() && last->piece.colored == run.piece.colored &&
        last->piece.isRemark == run.piece.isRemark) {
        last->piece.text += run.piece.text;
        last->width += run.width;
    } else {
        line.runs.push_back(std::move(run));
    }
}

} // namespace

double Typesetter::widthOf(const QString& text) {
    double& width = widths_[text];
    if (width == 0)
        width = metrics_.horizontalAdvance(text);
    return width;
}

double Typesetter::widthOf(const Sentence::Piece& piece) {
    return widthOf(piece.text) + (piece.isName() ? pictureSideFor(lineHeight_) + 3 * chipPadding : 0);
}

std::vector<Typesetter::Word> Typesetter::wordsOf(const Sentence& sentence, double width) {
    std::vector<Word> words(1);
    const auto add = [&](Sentence::Piece piece, const QString& text) {
        piece.text = text;
        words.back().push_back({piece, 0, widthOf(piece)});
    };
    for (const Sentence::Piece& piece : sentence.pieces()) {
        if (piece.isName()) {
            const double room = width - (widthOf(piece) - widthOf(piece.text));
            add(piece, widthOf(piece) > width ? metrics_.elidedText(piece.text, Qt::ElideRight, room) : piece.text);
            continue;
        }
        for (bool isFirst = true; const QString& word : piece.text.split(u' ')) {
            if (!std::exchange(isFirst, false)) {
                words.emplace_back();
                add(piece, QStringLiteral(" "));
            }
            if (widthOf(word) <= width) {
                add(piece, word);
                continue;
            }
            QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, word);
            for (qsizetype begin = 0; letters.toNextBoundary() > 0; begin = letters.position()) {
                words.emplace_back();
                add(piece, word.sliced(begin, letters.position() - begin));
            }
        }
    }
    return words;
}

std::vector<SentenceLine> Typesetter::wrap(const Sentence& sentence, double width, std::size_t mostLines) {
    std::vector<SentenceLine> lines(1);
    for (Word& word : wordsOf(sentence, width)) {
        double wanted = 0;
        for (const SentenceLine::Run& run : word)
            wanted += run.width;
        bool isFirstOfWord = true;
        for (SentenceLine::Run& run : word) {
            const double needed = std::exchange(isFirstOfWord, false) ? wanted : run.width;
            if (!lines.back().runs.empty() && lines.back().width() + needed > width + 0.01) {
                if (lines.size() >= mostLines) {
                    const Sentence::Piece ellipsis{QStringLiteral("…")};
                    addRun(lines.back(), {ellipsis, 0, widthOf(ellipsis)});
                    return lines;
                }
                lines.emplace_back();
            }
            if (!run.piece.text.isEmpty() && (!lines.back().runs.empty() || run.piece.text != u" "))
                addRun(lines.back(), std::move(run));
        }
    }
    return lines;
}

void paintLine(QPainter& painter, const QRectF& room, const SentenceLine& line, const QColor& ground,
               const NamePictures& pictures) {
    const QFontMetricsF metrics(painter.font());
    const double baseline = room.center().y() + (metrics.ascent() - metrics.descent()) / 2;
    for (const auto& [piece, x, width] : line.runs) {
        double left = room.left() + x;
        QColor behind = ground;
        if (piece.isName()) {
            behind = blend(ground, theme().text, 0.11);
            painter.setPen(Qt::NoPen);
            painter.setBrush(behind);
            painter.drawRoundedRect(QRectF(left, room.top() + 1, width, room.height() - 2), 4, 4);
            const double side = pictureSideFor(room.height());
            const QRectF place(left + chipPadding, room.top() + 2, side, side);
            // Asked for at the size that it has on the screen, so that a zoomed diagram is sharp.
            const int pixels = std::max(1, qRound(side * painter.worldTransform().m11()));
            const QPixmap picture = pictures.of(piece).pixmap({pixels, pixels}, painter.device()->devicePixelRatio());
            painter.drawPixmap(place, picture, picture.rect());
            left += side + 2 * chipPadding;
        }
        painter.setPen(legibleOn(behind, piece.isRemark ? theme().dimText : colorOf(piece.colored)));
        painter.drawText(QPointF(left, baseline), piece.text);
    }
}

double contrastOf(const QColor& a, const QColor& b) {
    const auto luminanceOf = [](const QColor& color) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF());
    };
    const double ratio = (luminanceOf(a) + 0.05) / (luminanceOf(b) + 0.05);
    return std::max(ratio, 1 / ratio);
}

QColor legibleOn(const QColor& ground, const QColor& color) {
    for (const double share : {0.0, 0.25, 0.5, 0.75}) {
        if (const QColor tried = blend(color, theme().text, share); contrastOf(ground, tried) >= leastContrast)
            return tried;
    }
    return theme().text;
}

} // namespace footlight
