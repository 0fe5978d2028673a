#include "editor/app/welcome_page.h"

#include "editor/app/card.h"
#include "editor/app/samples.h"
#include "editor/app/tutorial/lessons.h"
#include "editor/document/starters.h"
#include "editor/ui/background.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"

#include <QDir>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace footlight {
namespace {

constexpr int recentColumns = 5;
constexpr int mostColumns = 6;

QLabel* makeLabel(const QString& text, Look look) {
    auto* label = new QLabel(text);
    setLook(label, look);
    return label;
}

QGridLayout* makeSection(const QString& heading, const QString& remark, int columns) {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(8);
    auto* words = new QHBoxLayout;
    words->setSpacing(12);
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
    const int columns = section->columnCount();
    section->addWidget(card, 1 + index / columns, index % columns);
}

} // namespace

WelcomePage::WelcomePage(const std::vector<RecentGame>& recent, QWidget* parent) : QScrollArea(parent) {
    auto* sheet = new QWidget;
    sheet->setMaximumWidth(1100);
    auto* column = new QVBoxLayout(sheet);
    column->setContentsMargins({});
    column->setSpacing(16);
    column->addStretch(2);
    column->addLayout(makeHeader());
    column->addLayout(makeTutorials());
    column->addLayout(
        makeTemplates(tr("Starters"), tr("One small scene that already plays. Make it your own."), starterNames()));
    column->addLayout(
        makeTemplates(tr("Samples"), tr("Click one to play it, then change anything you like."), templateNames()));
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

QLayout* WelcomePage::makeTutorials() {
    auto* row = new QHBoxLayout;
    row->setSpacing(12);
    for (const tutorial::Lesson& lesson : tutorial::lessons()) {
        auto* card = new Card(lesson.title, lesson.summary, Card::Kind::Plain);
        card->setObjectName("tutorial " + lesson.id);
        card->setIcon(icon(lesson.icon, &Theme::accent));
        connect(card, &Card::clicked, this, [this, id = lesson.id] { emit tutorialChosen(id); });
        row->addWidget(card, row->count() == 0 ? 8 : 5);
    }
    return row;
}

QLayout* WelcomePage::makeTemplates(const QString& heading, const QString& remark,
                                    const std::vector<std::string>& names) {
    const auto shown = std::ranges::count_if(names, [](const std::string& name) { return name != "empty"; });
    QGridLayout* section = makeSection(heading, remark, std::clamp<int>(shown, 1, mostColumns));
    for (const std::string& sample : names) {
        if (sample == "empty")
            continue;
        const QString name = toQt(sample);
        auto* card = new Card(name, describeTemplate(sample), Card::Kind::Pictured);
        card->setObjectName(name);
        addCard(section, card);
        connect(card, &Card::clicked, this, [this, name] { emit sampleChosen(name); });
        (new BackgroundJob(card))
            ->start([sample](const Progress& progress) { return posterOf(sample, progress); },
                    [card](const Poster& poster) {
                        if (!poster.picture.isNull())
                            card->describe(poster.title, card->accessibleDescription(), poster.picture);
                    });
    }
    return section;
}

QLayout* WelcomePage::makeRecent(const std::vector<RecentGame>& recent) {
    QGridLayout* section =
        makeSection(tr("Recent games"), recent.empty() ? tr("Your own games will be listed here.") : "", recentColumns);
    for (const RecentGame& game : recent) {
        auto* card = new Card(game.title, QDir::toNativeSeparators(game.folder), Card::Kind::Plain);
        addCard(section, card);
        connect(card, &Card::clicked, this, [this, folder = game.folder] { emit recentChosen(folder); });
    }
    return section;
}

} // namespace footlight
