#include "editor/app/welcome_page.h"

#include "editor/document/templates.h"
#include "editor/ui/background.h"
#include "editor/ui/conversions.h"
#include "editor/ui/theme.h"
#include "engine/cues/compile.h"
#include "engine/draw/draw.h"
#include "engine/sim/replay.h"

#include <QDir>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPainterPath>
#include <QPushButton>
#include <QToolButton>

namespace footlight {
namespace {

constexpr int columns = 4;

/// A button with a heading, a dim line below it, and perhaps a picture above.
class Card : public QAbstractButton {
public:
    Card(const QString& title, const QString& detail, bool pictured) : pictured_(pictured) {
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        describe(title, detail);
    }

    void describe(const QString& title, const QString& detail, QImage picture = {}) {
        setAccessibleName(title);
        setAccessibleDescription(detail);
        picture_ = std::move(picture);
        update();
    }

    QSize sizeHint() const override {
        return {pictureSize.width(), captionHeight() + (pictured_ ? pictureSize.height() : 0)};
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing);
        QPainterPath shape;
        shape.addRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        painter.fillPath(shape, theme().raised);
        const QRect caption(12, height() - captionHeight() + 8, width() - 24, captionHeight() - 16);
        if (pictured_) {
            painter.setClipPath(shape);
            paintPicture(painter, {0, 0, width(), height() - captionHeight()});
            painter.setClipping(false);
        }
        const bool lit = underMouse() || hasFocus();
        painter.strokePath(shape, QPen(lit ? theme().accent : theme().border, lit ? 2 : 1));
        painter.setPen(theme().dimText);
        painter.drawText(caption, Qt::AlignBottom,
                         fontMetrics().elidedText(accessibleDescription(), Qt::ElideMiddle, caption.width()));
        QFont bold = font();
        bold.setWeight(QFont::DemiBold);
        painter.setFont(bold);
        painter.setPen(theme().text);
        painter.drawText(caption, Qt::AlignTop,
                         painter.fontMetrics().elidedText(accessibleName(), Qt::ElideRight, caption.width()));
    }

private:
    static constexpr QSize pictureSize{240, 180};

    int captionHeight() const { return 2 * fontMetrics().height() + 20; }

    void paintPicture(QPainter& painter, const QRect& place) const {
        painter.fillRect(place, theme().canvas);
        if (picture_.isNull())
            return;
        QRect part({}, place.size().scaled(picture_.size(), Qt::KeepAspectRatio));
        part.moveCenter(picture_.rect().center());
        const QSize fine = place.size() * devicePixelRatioF();
        painter.drawImage(place, picture_.copy(part).scaled(fine, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }

    bool pictured_;
    QImage picture_;
};

struct Poster {
    QString title;
    QImage picture;
};

/// A sample in play: a third of the way through its longest take, or a minute at most.
Poster posterOf(const std::filesystem::path& folder, const Progress& progress) {
    const Compilation compiled = compile(Project(openFolder(folder).value_or(GameFiles())));
    if (!compiled.playable)
        return {};
    Take longest;
    for (const Item& item : compiled.game->project.items(FileKind::Take)) {
        if (const Result<Take> take = readTake(*compiled.game, *item.source); take && take->ticks > longest.ticks)
            longest = *take;
    }
    World world(compiled.game, startOf(*compiled.game, longest));
    const int ticks = std::min(longest.ticks / 3, static_cast<int>(60 * compiled.game->tickRate));
    for (int tick = 0; tick < ticks && !progress.cancelled(); ++tick)
        stepWith(world, longest.input);
    Frame frame;
    draw(world, frame);
    // Smoothing an enlarged copy keeps the pixels' edges.
    return {toQt(compiled.game->title), viewOf(frame).scaled(toQt(frame.size()) * 2)};
}

QLabel* makeLabel(const QString& text, Look look) {
    auto* label = new QLabel(text);
    setLook(label, look);
    return label;
}

QGridLayout* makeSection(const QString& heading, const QString& remark) {
    auto* grid = new QGridLayout;
    grid->setSpacing(12);
    auto* words = new QHBoxLayout;
    words->addWidget(makeLabel(heading, Look::Heading));
    words->addWidget(makeLabel(remark, Look::Dim), 1);
    grid->addLayout(words, 0, 0, 1, columns);
    for (int column = 0; column < columns; ++column) {
        grid->setColumnStretch(column, 1);
        grid->setColumnMinimumWidth(column, 160);
    }
    return grid;
}

void addCard(QGridLayout* section, Card* card) {
    const int index = section->count() - 1;
    section->addWidget(card, 1 + index / columns, index % columns);
}

} // namespace

WelcomePage::WelcomePage(const std::vector<RecentGame>& recent, QWidget* parent) : QScrollArea(parent) {
    auto* sheet = new QWidget;
    sheet->setMaximumWidth(1000);
    auto* column = new QVBoxLayout(sheet);
    column->setContentsMargins({});
    column->setSpacing(32);
    column->addStretch(2);
    column->addLayout(makeHeader());
    column->addLayout(makeSamples());
    column->addLayout(makeRecent(recent));
    column->addStretch(3);
    auto* page = new QWidget;
    auto* row = new QHBoxLayout(page);
    row->setContentsMargins(24, 0, 24, 0);
    row->addWidget(sheet);
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
}

QLayout* WelcomePage::makeHeader() {
    auto* logo = new QLabel;
    logo->setPixmap(icon("footlight").pixmap({56, 56}, devicePixelRatioF()));
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addStretch();
    words->addWidget(makeLabel("Footlight", Look::Title));
    words->addWidget(makeLabel(tr("Paint, stage and cue your own pixel-art games."), Look::Dim));
    words->addStretch();
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(logo);
    row->addSpacing(6);
    row->addLayout(words, 1);
    const auto add = [&](QAbstractButton* button, const QString& text, const QKeySequence& keys, auto signal) {
        button->setText(text);
        button->setShortcut(keys);
        button->setToolTip(QStringLiteral("%1 (%2)").arg(text, keys.toString(QKeySequence::NativeText)));
        button->setMinimumSize(32, 32);
        connect(button, &QAbstractButton::clicked, this, signal);
        row->addWidget(button);
        return button;
    };
    const auto tool = [](const char* name) {
        auto* button = new QToolButton;
        button->setIcon(icon(name));
        button->setAutoRaise(true);
        return button;
    };
    setLook(add(new QPushButton, tr("New Game…"), QKeySequence::New, &WelcomePage::newRequested), Look::Primary);
    add(new QPushButton, tr("Open Game…"), QKeySequence::Open, &WelcomePage::openRequested);
    add(tool("settings"), tr("Preferences…"), QKeySequence("Ctrl+,"), &WelcomePage::preferencesRequested);
    add(tool("help"), tr("Manual"), Qt::Key_F1, &WelcomePage::helpRequested);
    return row;
}

QLayout* WelcomePage::makeSamples() {
    const QHash<QString, QString> genres{{"skater", tr("A short cartoon")},
                                         {"runner", tr("An endless runner")},
                                         {"pirates", tr("A point-and-click adventure")},
                                         {"platformer", tr("A scrolling level")}};
    QGridLayout* section = makeSection(tr("Samples"), tr("Click one to play it, then change anything you like."));
    for (const std::string& sample : templateNames()) {
        if (sample == "empty")
            continue;
        const QString name = toQt(sample);
        auto* card = new Card(name, genres.value(name), true);
        card->setObjectName(name);
        addCard(section, card);
        connect(card, &Card::clicked, this, [this, name] { emit sampleChosen(name); });
        (new BackgroundJob(card))
            ->start([folder = stockFolder() / sample](const Progress& progress) { return posterOf(folder, progress); },
                    [card](const Poster& poster) {
                        if (!poster.picture.isNull())
                            card->describe(poster.title, card->accessibleDescription(), poster.picture);
                    });
    }
    return section;
}

QLayout* WelcomePage::makeRecent(const std::vector<RecentGame>& recent) {
    QGridLayout* section =
        makeSection(tr("Recent games"), recent.empty() ? tr("Your own games will be listed here.") : "");
    for (const RecentGame& game : recent) {
        auto* card = new Card(game.title, QDir::toNativeSeparators(game.folder), false);
        card->setToolTip(plainToolTip(card->accessibleDescription()));
        addCard(section, card);
        connect(card, &Card::clicked, this, [this, folder = game.folder] { emit recentChosen(folder); });
    }
    return section;
}

} // namespace footlight
