#pragma once

#include "editor/cues/sentences/name_pictures.h"
#include "editor/cues/sentences/typesetter.h"

#include <QAbstractButton>

namespace footlight {

/// A button that is as high as its sentence needs. By itself it looks like a list that drops down.
class SentenceButton : public QAbstractButton {
public:
    SentenceButton(const OpenMachine& machine, QWidget* parent);

    void setSentence(Sentence sentence);
    const Sentence& sentence() const { return sentence_; }

    QSize sizeHint() const override { return {120, heightOf(1)}; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

    void setIndent(int indent) { indent_ = indent; }
    void paintCard(QPainter& painter, const QColor& ground, bool isMarked) const;
    /// The room that is kept free at the end of the first line.
    QRect corner() const;

private:
    int lineHeight() const { return fontMetrics().height() + 4; }
    int heightOf(std::size_t lines) const { return static_cast<int>(lines) * lineHeight() + 6; }
    const std::vector<SentenceLine>& linesFor(int width) const;

    NamePictures pictures_;
    Sentence sentence_;
    int indent_ = 6;
    mutable std::vector<SentenceLine> lines_;
    mutable int wrappedFor_ = -1;
};

} // namespace footlight
