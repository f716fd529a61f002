#include "editor/base/announce.h"
#include "editor/base/qt_text.h"
#include "editor/base/tab_order.h"
#include "editor/theme/theme.h"
#include "editor/transfer/transfer.h"
#include "engine/copying/copy.h"
#include "engine/store/pack_file.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSettings>
#include <QTableWidget>

#include <ranges>

namespace yendor {
namespace {

constexpr QSize usualSize{1240, 720};
constexpr int listWidth = 250;
constexpr int lineHeight = 26;
constexpr int mostNotesShown = 1500;
constexpr const char* sourceSetting = "transfer/copySource";

enum NotePart : std::uint8_t { StepPart, RowPart, FieldPart, TherePart, HerePart, WhyPart, NotePartCount };

/// What a job on the other thread made, or why it could not.
template <typename Value>
struct Attempt {
    std::shared_ptr<const Value> value;
    std::string failure = {};
};

template <typename Value, typename Job>
Attempt<Value> attempt(const Job& job) {
    try {
        return {std::make_shared<Value>(job())};
    } catch (const Error& error) {
        return {nullptr, error.what()};
    }
}

theme::Paint colorOf(CopyStep step) {
    switch (step) {
    case CopyStep::Copied:
    case CopyStep::Brought: return theme::green;
    case CopyStep::Converted: return theme::blue;
    case CopyStep::Warned: return theme::accent;
    case CopyStep::Matched: break;
    }
    return theme::muted;
}

QString summaryOf(const CopiedRows& copied, const TableSchema& table) {
    const auto count = [&](CopyStep step) { return std::ranges::count(copied.notes, step, &CopyNote::step); };
    QStringList parts{translated(counted(std::ssize(copied.ids), table.rowNoun()))};
    if (count(CopyStep::Converted) > 0)
        parts << trn("%n conversion", "%n conversions", count(CopyStep::Converted));
    if (count(CopyStep::Brought) > 0)
        parts << trn("%n thing brought along", "%n things brought along", count(CopyStep::Brought));
    if (count(CopyStep::Warned) > 0)
        parts << trn("%n warning", "%n warnings", count(CopyStep::Warned));
    return parts.join(", ") + '.';
}

/// Another pack's rows on the left, and on the right what copying the chosen ones would do.
class CopyDialog : public OrderedDialog {
public:
    CopyDialog(QWidget* parent, PackDocument& document, const TableSchema& table,
               const std::vector<KnownPack>& others)
        : OrderedDialog(parent), document_(&document), table_(&table) {
        setObjectName("copyDialog");
        setWindowTitle(tr("Copy %1 from another pack").arg(translated(table.name())));
        setAttribute(Qt::WA_DeleteOnClose);
        resize(usualSize.boundedTo(parent->window()->size()));

        auto* panes = new QHBoxLayout;
        panes->addWidget(makeChooser(others));
        panes->addLayout(makePreview(), 1);
        auto* column = new QVBoxLayout(this);
        column->addLayout(panes, 1);
        column->addLayout(makeFoot());
        connect(&document, &PackDocument::changed, this, &CopyDialog::refresh);
        filter_->setFocus();
        load();
    }

    void accept() override {
        const std::shared_ptr<const CopiedRows> copied = std::exchange(result_, {});
        if (!copied)
            return;
        const Place place{table_->id(), copied->ids.front()};
        const std::size_t row = table_->rowWithId(copied->pack, place.row).value_or(0);
        const std::string what = copied->ids.size() == 1
                                     ? printable(table_->nameAt(copied->pack, row))
                                     : counted(std::ssize(copied->ids), table_->rowNoun());
        disconnect(document_, nullptr, this, nullptr);
        document_->commit(tr("copy %1").arg(translated(what)), place, copied->pack);
        QSettings().setValue(sourceSetting, packs_->currentData());
        QDialog::accept();
        document_->reveal(place);
    }

private:
    QWidget* makeChooser(const std::vector<KnownPack>& others) {
        packs_->setObjectName("copySource");
        packs_->setAccessibleName(tr("Pack to copy from"));
        packs_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        for (const KnownPack& other : others)
            packs_->addItem(other.title, pathText(other.path));
        packs_->addItem(tr("Another file…"));
        packs_->setCurrentIndex(
            std::max(packs_->findData(QSettings().value(sourceSetting, "").toString()), 0));
        connect(packs_, &QComboBox::activated, this, [this] {
            if (packs_->currentData().isNull())
                chooseFile();
            load();
        });

        filter_->setObjectName("copyFilter");
        filter_->setPlaceholderText(tr("Find by name"));
        filter_->setAccessibleName(tr("Find by name"));
        filter_->setClearButtonEnabled(true);
        connect(filter_, &QLineEdit::textChanged, this, &CopyDialog::narrow);
        rows_->setObjectName("copyRows");
        rows_->setAccessibleName(translated(capitalized(std::string(table_->name()))));
        rows_->setSelectionMode(QAbstractItemView::ExtendedSelection);
        rows_->setUniformItemSizes(true);
        theme::style(rows_, "QListView::item { padding: 3px 4px; }");
        connect(rows_, &QListWidget::itemSelectionChanged, this, &CopyDialog::refresh);

        auto* chooser = new QWidget;
        theme::fixWidth(chooser, listWidth);
        auto* column = new QVBoxLayout(chooser);
        column->setContentsMargins({});
        column->addWidget(packs_);
        column->addWidget(filter_);
        column->addWidget(rows_, 1);
        return chooser;
    }

    QLayout* makePreview() {
        notes_->setObjectName("copyNotes");
        notes_->setAccessibleName(tr("What the copy would do"));
        notes_->setHorizontalHeaderLabels(
            {tr("Step"), tr("Row"), tr("Field"), tr("There"), tr("Here"), tr("Why")});
        notes_->setEditTriggers(QAbstractItemView::NoEditTriggers);
        notes_->setSelectionMode(QAbstractItemView::NoSelection);
        notes_->setTabKeyNavigation(false);
        notes_->setAlternatingRowColors(true);
        notes_->setShowGrid(false);
        theme::style(notes_, "QTableView::item { padding: 3px 2px; }");
        notes_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
        notes_->verticalHeader()->hide();
        notes_->verticalHeader()->setMinimumSectionSize(theme::scaled(lineHeight));
        notes_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        notes_->horizontalHeader()->setStretchLastSection(true);
        for (int part = 0; const int width : {84, 190, 110, 150, 150})
            notes_->setColumnWidth(part++, theme::scaled(width));
        connect(notes_->horizontalHeader(), &QHeaderView::sectionResized, notes_,
                &QTableView::resizeRowsToContents);
        advice_->setObjectName("copyAdvice");
        advice_->setAlignment(Qt::AlignCenter);
        advice_->setWordWrap(true);
        replace_->setObjectName("copyReplace");
        replace_->setText(tr("&Overwrite %1 of the same name").arg(translated(table_->name())));
        corpses_->setObjectName("copyCorpses");
        corpses_->setText(tr("&Bring corpses, which this pack lacks"));

        auto* options = new QHBoxLayout;
        options->setSpacing(theme::margin);
        for (QCheckBox* option : {replace_, corpses_}) {
            theme::leastHeight(option, theme::controlHeight);
            options->addWidget(option);
            connect(option, &QCheckBox::toggled, this, &CopyDialog::refresh);
        }
        options->addStretch();
        auto* column = new QVBoxLayout;
        column->addLayout(options);
        column->addWidget(notes_, 1);
        column->addWidget(advice_, 1);
        return column;
    }

    QLayout* makeFoot() {
        summary_->setObjectName("copySummary");
        QPushButton* const cancel = theme::button("copyCancel", tr("Cancel"), false);
        cancel->setAutoDefault(false);
        agree_->setDefault(true);
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(agree_, &QPushButton::clicked, this, &QDialog::accept);
        auto* foot = new QHBoxLayout;
        foot->addWidget(summary_, 1);
        foot->addWidget(cancel);
        foot->addWidget(agree_);
        return foot;
    }

    void chooseFile() {
        const QString path =
            QFileDialog::getOpenFileName(this, windowTitle(), {}, tr("Packs (*.ypack);;All files (*)"));
        if (!path.isEmpty())
            packs_->insertItem(0, QFileInfo(path).fileName(), path);
        packs_->setCurrentIndex(0);
    }

    void load() {
        loader_.cancel();
        source_.reset();
        rows_->clear();
        corpses_->hide();
        if (packs_->currentData().isNull())
            return advise(tr("Choose a pack to copy from."));
        advise(tr("Reading…"));
        loader_.run(
            [path = toPath(packs_->currentData().toString())](const std::stop_token& /*stop*/) {
                return attempt<Pack>([&] { return readPackFile(path); });
            },
            [this](const Attempt<Pack>& read) {
                source_ = read.value;
                if (source_)
                    listRows();
                else
                    advise(translated(read.failure));
            });
    }

    void listRows() {
        const bool ofMonsters = table_->id() == TableId::Monsters;
        for (std::size_t row = 0; row < table_->size(*source_); ++row) {
            const QString detail =
                ofMonsters ? tr("level %1").arg(source_->monsters.row(row).level)
                           : translatedName(source_->classes[source_->items.row(row).itemClass].name);
            auto* line =
                new QListWidgetItem(nameText(table_->nameAt(*source_, row)) + "  ·  " + detail, rows_);
            line->setData(Qt::UserRole, table_->idAt(*source_, row));
        }
        corpses_->setVisible(ofMonsters && source_->rules.corpseItem && !document_->pack().rules.corpseItem);
        narrow();
        refresh();
    }

    /// Typing chooses the first row that is found, so that Enter copies it.
    void narrow() {
        QListWidgetItem* first = nullptr;
        for (int row = 0; row < rows_->count(); ++row) {
            QListWidgetItem* const line = rows_->item(row);
            line->setHidden(!line->text().contains(filter_->text().trimmed(), Qt::CaseInsensitive));
            first = first == nullptr && !line->isHidden() ? line : first;
        }
        if (filter_->text().trimmed().isEmpty())
            return;
        rows_->clearSelection();
        rows_->setCurrentItem(first, QItemSelectionModel::ClearAndSelect);
    }

    void advise(const QString& words) {
        copier_.cancel();
        result_.reset();
        agree_->setEnabled(false);
        summary_->clear();
        advice_->setText(words);
        advice_->show();
        notes_->hide();
    }

    void refresh() {
        if (!source_)
            return;
        std::vector<int> ids;
        for (int row = 0; row < rows_->count(); ++row) {
            if (const QListWidgetItem* line = rows_->item(row); line->isSelected() && !line->isHidden())
                ids.push_back(line->data(Qt::UserRole).toInt());
        }
        if (ids.empty())
            return advise(tr("Choose %1 on the left; Ctrl or Shift chooses several.\n"
                             "Nothing changes until you have seen how they would be converted.")
                              .arg(translated(table_->name())));
        result_.reset();
        agree_->setEnabled(false);
        const CopyOptions options{replace_->isChecked(), corpses_->isChecked()};
        copier_.run(
            [from = source_, into = document_->sharedPack(), table = table_->id(), ids,
             options](const std::stop_token& /*stop*/) {
                return attempt<CopiedRows>([&] { return copyRows(*from, *into, table, ids, options); });
            },
            [this](const Attempt<CopiedRows>& copied) {
                if (copied.value)
                    showCopy(copied.value);
                else
                    advise(translated(copied.failure));
            });
    }

    void showCopy(std::shared_ptr<const CopiedRows> copied) {
        result_ = std::move(copied);
        const std::vector<CopyNote>& notes = result_->notes;
        notes_->clearSpans();
        notes_->clearContents();
        notes_->setRowCount(std::min(static_cast<int>(notes.size()), mostNotesShown));
        for (int line = 0; const CopyNote& note : notes | std::views::take(mostNotesShown))
            showNote(line++, note);
        advice_->hide();
        notes_->show();
        notes_->resizeRowsToContents();
        summary_->setText(summaryOf(*result_, *table_) +
                          (std::ssize(notes) > mostNotesShown
                               ? ' ' + tr("The first %1 steps are shown.").arg(mostNotesShown)
                               : QString()));
        announce(this, summary_->text());
        agree_->setEnabled(true);
    }

    void showNote(int line, const CopyNote& note) {
        const auto put = [&](NotePart part, std::string_view text, theme::Paint color) {
            const bool value = part == HerePart || (part == TherePart && note.before != note.after);
            const QString words = value ? toQt(printable(text)) : translated(printable(text));
            auto* cell = new QTableWidgetItem(value && text.empty() ? tr("(empty)") : words);
            cell->setForeground(color.color());
            notes_->setItem(line, part, cell);
        };
        const Column* const column = schemaOf(note.place.table).column(note.place.column);
        put(StepPart, nameOf(note.step), colorOf(note.step));
        const Place above = line > 0 ? result_->notes[static_cast<std::size_t>(line - 1)].place : Place();
        if (above.table != note.place.table || above.row != note.place.row)
            put(RowPart, subjectOf(result_->pack, note),
                note.step == CopyStep::Matched ? theme::muted : theme::text);
        put(FieldPart, column != nullptr ? column->title() : "", theme::muted);
        if (note.before == note.after) {
            notes_->setSpan(line, TherePart, 1, NotePartCount - TherePart);
            return put(TherePart, capitalized(note.why),
                       note.step == CopyStep::Warned ? theme::accent : theme::muted);
        }
        put(TherePart, note.before, theme::muted);
        put(HerePart, note.after, theme::text);
        put(WhyPart, capitalized(note.why), theme::muted);
    }

    PackDocument* document_;
    const TableSchema* table_;
    std::shared_ptr<const Pack> source_;
    std::shared_ptr<const CopiedRows> result_;

    QComboBox* packs_ = new QComboBox;
    QLineEdit* filter_ = new QLineEdit;
    QListWidget* rows_ = new QListWidget;
    QCheckBox* replace_ = new QCheckBox;
    QCheckBox* corpses_ = new QCheckBox;
    QTableWidget* notes_ = new QTableWidget(0, NotePartCount);
    QLabel* advice_ = theme::label({}, theme::font(), theme::muted);
    QLabel* summary_ = theme::label({}, theme::font(), theme::text);
    QPushButton* agree_ = theme::button("copyAccept", tr("Copy"), true);
    Worker loader_;
    Worker copier_;
};

} // namespace

void copyFromPack(QWidget* parent, PackDocument& document, TableId table,
                  const std::vector<KnownPack>& others) {
    if (document.finishTyping())
        (new CopyDialog(parent, document, schemaOf(table), others))->open();
}

} // namespace yendor
