#include "editor/import/dialog/import_dialog.h"

#include "editor/document/document.h"
#include "editor/document/items.h"
#include "editor/import/chosen_files.h"
#include "editor/import/dialog/arrival_form.h"
#include "editor/import/dialog/outlook_view.h"
#include "editor/import/file_prompts.h"
#include "editor/import/maps/map_imports.h"
#include "editor/import/maps/map_refresh.h"
#include "editor/import/replaced_sheet.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/studio/doubtful_uses.h"
#include "editor/ui/studio/studio.h"
#include "engine/base/strings.h"

#include <QPlainTextEdit>

namespace footlight::importing {
namespace {

QLabel* makeNote(const char* name, Look look) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignTop);
    setLook(label, look);
    return label;
}

QString fileNamesOf(const Arrival& arrival) {
    const QString first = toQt(arrival.files.front()->path.filename());
    return arrival.files.size() == 1
               ? first
               : ImportDialog::tr("%1 to %2").arg(first, toQt(arrival.files.back()->path.filename()));
}

QString fileNameOf(const Diagnostic& fault) {
    return QFileInfo(toQt(fault.place.file)).fileName();
}

} // namespace

ImportDialog::ImportDialog(Studio& studio, Delivery delivery, ItemRef current, QWidget* parent)
    : QDialog(parent), studio_(studio), delivery_(std::move(delivery)), current_(std::move(current)),
      list_(new QListWidget), join_(new QCheckBox(tr("&Join numbered files"))), view_(new OutlookView),
      form_(new ArrivalForm(studio.document())), summary_(makeNote("summary", Look::Dim)), notes_(new QPlainTextEdit),
      fault_(makeNote("fault", Look::Error)), import_(new QPushButton(tr("&Import"))) {
    setObjectName("import");
    setWindowTitle(tr("Import"));
    auto* middle = new QVBoxLayout;
    middle->addWidget(view_, 1);
    summary_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    middle->addWidget(summary_);
    form_->setFixedWidth(44 * fontMetrics().averageCharWidth());
    auto* columns = new QHBoxLayout;
    columns->setSpacing(12);
    QWidget* side = makeList();
    columns->addWidget(side);
    columns->addLayout(middle, 1);
    notes_->setObjectName("notes");
    notes_->setAccessibleName(tr("What cannot come as it is"));
    notes_->setReadOnly(true);
    notes_->setTabChangesFocus(true);
    notes_->setFixedWidth(form_->width());
    auto* settings = new QVBoxLayout;
    settings->addWidget(form_);
    settings->addWidget(notes_, 1);
    columns->addLayout(settings);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 16, 16, 16);
    layout->addLayout(columns, 1);
    layout->addLayout(makeButtons());
    import_->setDefault(true);

    connect(view_, &OutlookView::keyPicked, form_, &ArrivalForm::setKey);
    connect(form_, &ArrivalForm::edited, this, [this] {
        showRow(list_->currentRow());
        showOutlook();
    });
    proposeAnew(Joining::Likely);
    const bool several = delivery_.files.size() + delivery_.faults.size() > 1;
    side->setVisible(several);
    if (!several && arrivals_.empty()) {
        for (QWidget* idle : std::array<QWidget*, 4>{view_, summary_, form_, import_})
            idle->hide();
        resize(520, 0);
        return;
    }
    resize(several ? 1040 : 860, 540);
    if (several)
        list_->setFocus();
    else
        form_->findChild<QLineEdit*>("name")->setFocus();
}

QWidget* ImportDialog::makeList() {
    auto* side = new QWidget;
    side->setFixedWidth(30 * fontMetrics().averageCharWidth());
    list_->setObjectName("arrivals");
    list_->setAccessibleName(tr("Things to import"));
    list_->setIconSize({16, 16});
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    join_->setObjectName("join");
    join_->setToolTip(tr("Pictures such as walk1.png and walk2.png become the frames of one sprite"));
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins({});
    layout->addWidget(list_);
    layout->addWidget(join_);
    join_->setVisible(hasNumberedPictures(delivery_.files));
    connect(list_, &QListWidget::currentRowChanged, this, &ImportDialog::showCurrent);
    connect(list_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        arrivals_[list_->row(item)].wanted = item->checkState() == Qt::Checked;
        showReadiness();
    });
    connect(join_, &QCheckBox::clicked, this, [this](bool all) { proposeAnew(all ? Joining::All : Joining::None); });
    return side;
}

QLayout* ImportDialog::makeButtons() {
    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setAutoDefault(false);
    import_->setObjectName("accept");
    setLook(import_, Look::Primary);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(import_, &QPushButton::clicked, this, &QDialog::accept);
    fault_->setAlignment(Qt::AlignVCenter);
    auto* row = new QHBoxLayout;
    row->addWidget(fault_, 1);
    row->addWidget(cancel);
    row->addWidget(import_);
    return row;
}

void ImportDialog::proposeAnew(Joining joining) {
    const Document& document = studio_.document();
    const SharedGame game = document.stagedGame();
    form_->setArrival(nullptr);
    std::vector<Arrival> proposed;
    runWithProgress(parentWidget(), tr("Reading…"),
                    [&](Progress&) { proposed = propose(delivery_.files, game->project, game->size, joining); });
    arrivals_ = std::move(proposed);
    join_->setChecked(std::ranges::any_of(arrivals_, [](const Arrival& each) { return each.files.size() > 1; }));
    if (arrivals_.size() == 1 && arrivals_[0].medium() == Medium::Palette) {
        Arrival aimed = arrivals_[0];
        if (aimPalette(aimed, document, current_.kind, current_.name) && aimed.recolored->indexed())
            arrivals_[0] = std::move(aimed);
    }

    const QSignalBlocker quiet(list_);
    list_->clear();
    for (int row = 0; row < std::ssize(arrivals_); ++row) {
        (new QListWidgetItem(list_))->setCheckState(Qt::Checked);
        showRow(row);
    }
    for (const Diagnostic& fault : delivery_.faults) {
        auto* item = new QListWidgetItem(icon("error", &Theme::error), fileNameOf(fault), list_);
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        item->setToolTip(plainToolTip(toSentence(fault)));
    }
    list_->setCurrentRow(0);
    showCurrent();
}

Arrival* ImportDialog::currentArrival() {
    const int row = list_->currentRow();
    return row >= 0 && row < std::ssize(arrivals_) ? &arrivals_[row] : nullptr;
}

void ImportDialog::showCurrent() {
    form_->setArrival(currentArrival());
    view_->setOutlook({});
    summary_->clear();
    notes_->hide();
    showOutlook();
}

void ImportDialog::showOutlook() {
    outlookJob_.cancel();
    showReadiness();
    const Arrival* arrival = currentArrival();
    if (!arrival)
        return;
    outlookJob_.start([copy = *arrival, ink = theme().text](Progress&) { return outlookOf(copy, ink); },
                      [this, names = fileNamesOf(*arrival)](Outlook outlook) {
                          summary_->setText(names + '\n' + outlook.summary);
                          notes_->setPlainText(tr("Not everything can come as it is.") + "\n\n" +
                                               outlook.notes.join("\n\n"));
                          notes_->setVisible(!outlook.notes.isEmpty());
                          view_->setOutlook(std::move(outlook));
                          showReadiness();
                      });
}

void ImportDialog::showRow(int row) {
    const Arrival& arrival = arrivals_[row];
    const QSignalBlocker quiet(list_);
    QListWidgetItem* item = list_->item(row);
    item->setText(toQt(arrival.name));
    item->setIcon(icon(arrival.medium() == Medium::Palette ? "palette" : kindIcon(arrival.kind)));
    item->setToolTip(plainToolTip(fileNamesOf(arrival)));
}

QString ImportDialog::faultInName(const Arrival& arrival) const {
    if (const Result<> legal = checkFileName(arrival.name); !legal)
        return toSentence(legal.error());
    const std::string folded = foldCase(arrival.name);
    const auto clashes = [&](const Arrival& other) {
        return &other != &arrival && other.wanted && other.kind == arrival.kind && foldCase(other.name) == folded;
    };
    return arrival.wanted && std::ranges::any_of(arrivals_, clashes)
               ? tr("Two of these are called “%1”.").arg(toQt(arrival.name))
               : QString();
}

void ImportDialog::showReadiness() {
    const Project& project = studio_.document().project();
    const auto replaces = [&](const Arrival& each) {
        return each.wanted && !each.recolored && project.find(each.kind, each.name);
    };
    const auto replacing = std::ranges::find_if(arrivals_, replaces);
    import_->setText(replacing != arrivals_.end() ? tr("&Replace") : tr("&Import"));
    import_->setEnabled(std::ranges::any_of(arrivals_, &Arrival::wanted));

    const Arrival* arrival = currentArrival();
    const std::size_t faultRow = list_->currentRow() - arrivals_.size();
    QString text = arrival ? faultInName(*arrival) : QString();
    if (text.isEmpty() && arrival)
        text = view_->outlook().fault;
    if (text.isEmpty() && arrival && replacing != arrivals_.end())
        text = tr("The game already has “%1”, which this replaces.").arg(toQt(replacing->name));
    if (text.isEmpty() && !delivery_.faults.empty()) {
        const Diagnostic& fault = delivery_.faults[faultRow < delivery_.faults.size() ? faultRow : 0];
        const QString why = fault.place.line > 0 ? tr("in line %1, %2").arg(fault.place.line).arg(translated(fault))
                                                 : translated(fault);
        text = tr("%1 cannot be imported: %2.").arg(fileNameOf(fault), why);
    }
    fault_->setText(text);
}

void ImportDialog::accept() {
    std::vector<std::pair<int, Result<Prepared>>> results;
    std::vector<ReplacedSheet> sheets;
    const auto refuse = [this](int row, const QString& why) {
        list_->setCurrentRow(row);
        fault_->setText(why);
    };
    for (int row = 0; row < std::ssize(arrivals_); ++row) {
        if (!arrivals_[row].wanted)
            continue;
        if (const QString fault = faultInName(arrivals_[row]); !fault.isEmpty()) {
            refuse(row, fault);
            return;
        }
        results.emplace_back(row, Prepared());
        sheets.emplace_back(studio_.document(), arrivals_[row], Purpose::Import);
    }
    MapImports maps(studio_.document(), arrivals_);
    Result<> planned;
    const auto prepareAll = [&](Progress& progress) {
        for (std::size_t i = 0; i < results.size() && !progress.cancelled(); ++i) {
            results[i].second = prepare(arrivals_[results[i].first]);
            if (results[i].second)
                sheets[i].findFramesIn(*results[i].second);
            progress.setFraction((i + 1.0) / results.size());
        }
        if (!progress.cancelled())
            planned = maps.plan();
    };
    if (results.empty() || !runWithProgress(this, tr("Importing…"), prepareAll))
        return;
    for (const auto& [row, prepared] : results) {
        if (!prepared) {
            refuse(row, toSentence(prepared.error()));
            return;
        }
    }
    if (!planned) {
        fault_->setText(toSentence(planned.error()));
        return;
    }
    if (const QString question = maps.question();
        !question.isEmpty() && !FilePrompts::confirm(this, windowTitle(), question, tr("Replace")))
        return;
    const Arrival& first = arrivals_[results[0].first];
    const bool alone = results.size() == 1;
    Edit edit(studio_.document(), alone ? tr("Import %1").arg(toQt(first.name)) : tr("Import files"));
    const DoubtfulUses doubts(studio_, toQt(first.name), ReplacedSheet::follow(edit, sheets));
    if (!doubts.confirm(this, ReplacedSheet::warning()))
        return;
    for (auto& [row, prepared] : results)
        bringIn(edit, arrivals_[row], std::move(*prepared));
    maps.apply(edit);
    if (const Result<> done = edit.commit(); !done) {
        fault_->setText(toSentence(done.error()));
        return;
    }
    rememberChosen(sourcesOf(arrivals_), studio_.document().folder());
    studio_.showStatus(alone ? tr("Imported “%1”").arg(toQt(first.name))
                             : tr("Imported %n things", nullptr, static_cast<int>(results.size())));
    doubts.listAfterEdit();
    QDialog::accept();
    if (alone && first.kind == FileKind::Sprite)
        studio_.navigation().open({first.kind, first.name});
    if (!maps.plans().empty())
        studio_.navigation().open({FileKind::Scene, maps.plans()[0].scenes[0]});
    showMapNotes(parentWidget(), windowTitle(), maps.notes());
}

} // namespace footlight::importing
