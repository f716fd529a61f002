#include "editor/base/qt_text.h"
#include "editor/theme/theme.h"
#include "editor/transfer/code_questions.h"
#include "editor/transfer/file_questions.h"
#include "editor/transfer/preview_dialog.h"
#include "editor/transfer/transfer.h"
#include "engine/store/exchange.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QDropEvent>
#include <QHeaderView>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QShortcut>
#include <QTableWidget>

#include <ranges>

namespace yendor {
namespace {

constexpr int sampleRows = 3;
constexpr int mostColumnsShown = 200;
constexpr int sampleWidth = 118;
constexpr int sampleHeight = 26;
constexpr int longestSample = 80;

QString sampleOf(std::string_view text) {
    return toQt(printable(text)).left(longestSample);
}

/// Text to import, from a file or the clipboard.
struct Source {
    QString name;
    std::function<std::string()> read; ///< Throws Error, naming the file.
    std::filesystem::path path = {};
};

struct Reading {
    std::shared_ptr<const Sheet> sheet;
    std::string failure = {};
    std::shared_ptr<const BestiarySource> bestiary = {}; ///< In place of a sheet.
    BestiaryFormat format = BestiaryFormat::Imoria;
};

Reading readSource(const Source& source, const TableSchema& table, const SheetOptions& options) {
    std::string opening;
    try {
        const std::string bytes = source.read();
        opening = source.name.toStdString() + ": ";
        const std::optional<BestiaryFormat> format = detectBestiary(bytes, source.name.toStdString());
        if (!format)
            return {std::make_shared<Sheet>(readSheet(bytes, table, options))};
        if (table.id() != TableId::Monsters)
            fail("this is {}, which goes only into the table of monsters", wordOf(*format).help);
        return {.bestiary = std::make_shared<BestiarySource>(
                    source.path.empty() ? BestiarySource{bytes} : bestiarySourceOf(source.path, bytes)),
                .format = *format};
    } catch (const Error& error) {
        return {.failure = opening + error.what()};
    }
}

/// The preview, under controls that choose a source and correct how it is read.
class ImportDialog : public PreviewDialog {
public:
    ImportDialog(QWidget* parent, PackDocument& document, const TableSchema& table)
        : PreviewDialog(parent, document, &table), table_(&table) {
        setAcceptDrops(true);
        addSourceControls();
        addColumnControls();
        controls().addWidget(questions_);
        showSheet(nullptr);
        QStringList advice{tr("Choose a CSV, TSV or JSON file or a spoiler, drop one here, or paste a table "
                              "with its header line.")};
        if (table.id() == TableId::Monsters)
            advice << tr("Imoria's monsters.dat and Angband's monster.txt are read too.");
        advice << tr("Nothing changes until you have seen what it would do.");
        showNothing(advice.join('\n'));
    }

    void takeFile(const std::filesystem::path& path) {
        take({fileNameText(path), [path] { return readImportFile(path); }, path});
    }

    void takeText(const QString& text) {
        take({tr("pasted text"), [text] { return text.toStdString(); }});
    }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override { event->setAccepted(event->mimeData()->hasText()); }
    void dropEvent(QDropEvent* event) override { takeData(*event->mimeData()); }

    void notice(const Import& import) override { questions_->ask(import.loneCodes); }

private:
    void addSourceControls() {
        QPushButton* const choose = theme::button("importChoose", tr("Choose a &file…"), false);
        QPushButton* const paste = theme::button("importPaste", tr("&Paste"), false);
        connect(choose, &QPushButton::clicked, this, &ImportDialog::chooseFile);
        const auto pasteNow = [this] {
            if (const QMimeData* clip = QApplication::clipboard()->mimeData())
                takeData(*clip);
        };
        connect(paste, &QPushButton::clicked, this, pasteNow);
        new QShortcut(QKeySequence::Paste, this, pasteNow);

        name_->setObjectName("importSource");
        name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        layouts_->setObjectName("importLayout");
        layouts_->setAccessibleName(tr("Layout"));
        for (const auto& layout : words<Layout>)
            layouts_->addItem(translated(layout.help));
        connect(layouts_, &QComboBox::activated, this,
                [this](int index) { read({.layout = static_cast<Layout>(index)}); });
        headers_->setObjectName("importHeader");
        headers_->setAccessibleName(tr("Header line"));
        headers_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        headers_->setMinimumContentsLength(32);
        connect(headers_, &QComboBox::activated, this,
                [this] { read({.layout = options_.layout, .headerLine = headers_->currentData().toInt()}); });

        auto* row = new QHBoxLayout;
        for (QPushButton* button : {choose, paste}) {
            button->setAutoDefault(false);
            row->addWidget(button);
        }
        row->addWidget(name_, 1);
        row->addWidget(headers_);
        row->addWidget(layouts_);
        controls().addLayout(row);
        choose->setFocus();
    }

    void addColumnControls() {
        columns_->setObjectName("importColumns");
        columns_->setAccessibleName(tr("Columns"));
        columns_->setEditTriggers(QAbstractItemView::NoEditTriggers);
        columns_->setSelectionMode(QAbstractItemView::NoSelection);
        columns_->setFocusPolicy(Qt::NoFocus);
        columns_->setTabKeyNavigation(false);
        columns_->setShowGrid(false);
        columns_->setWordWrap(false);
        columns_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
        columns_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        columns_->verticalHeader()->hide();
        columns_->verticalHeader()->setDefaultSectionSize(theme::scaled(sampleHeight));
        columns_->horizontalHeader()->setDefaultSectionSize(theme::scaled(sampleWidth));
        columns_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        columns_->setFixedHeight((sampleRows + 3) * theme::scaled(sampleHeight));
        controls().addWidget(columns_);
    }

    void chooseFile() {
        if (const auto path = askWhatToOpen(this, windowTitle(),
                                            tr("Tables (%1);;All files (*)").arg(toQt(tableFilePatterns()))))
            takeFile(*path);
    }

    void takeData(const QMimeData& given) {
        if (const QList<QUrl> urls = given.urls(); !urls.isEmpty() && urls.front().isLocalFile())
            takeFile(toPath(urls.front().toLocalFile()));
        else
            takeText(given.text());
    }

    void take(Source source) {
        source_ = std::move(source);
        showSheet(nullptr);
        read({});
    }

    void read(const SheetOptions& options) {
        options_ = options;
        answers_.clear();
        questions_->ask({});
        showNothing(tr("Reading %1…").arg(source_.name));
        reader_.run([source = source_, table = table_, options](
                        const std::stop_token& /*stop*/) { return readSource(source, *table, options); },
                    [this](const Reading& reading) {
                        if (reading.bestiary)
                            return previewBestiary(reading);
                        if (!reading.sheet)
                            return showNothing(translated(reading.failure), true);
                        showSheet(reading.sheet);
                        previewSheet();
                    });
    }

    void showSheet(std::shared_ptr<const Sheet> sheet) {
        sheet_ = std::move(sheet);
        name_->setText(sheet_ ? source_.name + "  ·  " + toQt(sheet_->encoding) : source_.name);
        layouts_->setVisible(sheet_ != nullptr);
        columns_->setVisible(sheet_ != nullptr);
        headers_->setVisible(sheet_ && sheet_->candidates.size() > 1);
        if (!sheet_)
            return;
        layouts_->setCurrentIndex(static_cast<int>(sheet_->layout));
        headers_->clear();
        for (const SourceLine& header : sheet_->candidates)
            headers_->addItem(
                tr("Header on line %1: %2")
                    .arg(QString::number(header.line), toQt(header.text).simplified().left(longestSample)),
                header.line);
        headers_->setCurrentIndex(headers_->findData(sheet_->headerLine));

        mapping_ = guessMapping(sheet_->headings, *table_);
        const int count = std::min(static_cast<int>(mapping_.size()), mostColumnsShown);
        columns_->setColumnCount(0);
        columns_->setColumnCount(count);
        columns_->setRowCount(1 + sampleRows);
        columns_->setRowHeight(0, theme::scaled(theme::controlHeight) + 4);
        for (int column = 0; column < count; ++column)
            showColumn(column);
    }

    /// Its heading, the field that it is taken as, and its first few cells.
    void showColumn(int column) {
        const auto index = static_cast<std::size_t>(column);
        columns_->setHorizontalHeaderItem(column, new QTableWidgetItem(sampleOf(sheet_->headings[index])));
        auto* field = new QComboBox;
        field->setObjectName(QString("importField%1").arg(column));
        field->setAccessibleName(tr("Field for %1").arg(sampleOf(sheet_->headings[index])));
        field->addItem(tr("(leave out)"), QString());
        for (const Field& each : fieldsOf(*table_))
            field->addItem(translated(each.title), toQt(each.name));
        field->setCurrentIndex(std::max(field->findData(toQt(mapping_[index])), 0));
        connect(field, &QComboBox::activated, this, [this, field, index] {
            mapping_[index] = field->currentData().toString().toStdString();
            previewSheet();
        });
        columns_->setCellWidget(0, column, field);
        int line = 0;
        for (const SheetRow& row : sheet_->rows | std::views::take(sampleRows))
            columns_->setItem(
                ++line, column,
                new QTableWidgetItem(index < row.cells.size() ? sampleOf(row.cells[index].text) : ""));
    }

    void previewBestiary(const Reading& reading) {
        name_->setText(tr("%1  ·  read as %2").arg(source_.name, translated(wordOf(reading.format).help)));
        preview(source_.name, [reading](const Pack& pack, Unmatched unmatched) {
            return importBestiary(pack, *reading.bestiary, reading.format, unmatched);
        });
    }

    void previewSheet() {
        preview(source_.name, [table = table_, sheet = sheet_, mapping = mapping_,
                               answers = answers_](const Pack& pack, Unmatched unmatched) {
            return importSheet(pack, *table, *sheet, mapping, unmatched, answers);
        });
    }

    const TableSchema* table_;
    Source source_;
    SheetOptions options_;
    std::shared_ptr<const Sheet> sheet_;
    Mapping mapping_;
    CodeAnswers answers_;

    QLabel* name_ = theme::label({}, theme::font(), theme::muted);
    QComboBox* layouts_ = new QComboBox;
    QComboBox* headers_ = new QComboBox;
    QTableWidget* columns_ = new QTableWidget;
    CodeQuestions* questions_ = new CodeQuestions([this](int line, CodeKind kind) {
        answers_[line] = kind;
        previewSheet();
    });
    Worker reader_;
};

/// Null if some text that is being typed must be put right first.
ImportDialog* openDialog(QWidget* parent, PackDocument& document, TableId table) {
    if (!document.finishTyping())
        return nullptr;
    auto* dialog = new ImportDialog(parent, document, schemaOf(table));
    dialog->open();
    return dialog;
}

} // namespace

void importTable(QWidget* parent, PackDocument& document, TableId table) {
    openDialog(parent, document, table);
}

void importFile(QWidget* parent, PackDocument& document, TableId table, const std::filesystem::path& path) {
    if (ImportDialog* dialog = openDialog(parent, document, table))
        dialog->takeFile(path);
}

bool holdsMonsters(const std::filesystem::path& path) {
    try {
        return detectBestiary(readImportFile(path), path.filename().string()).has_value();
    } catch (const Error&) {
        return false;
    }
}

void importText(QWidget* parent, PackDocument& document, TableId table, const QString& text) {
    if (ImportDialog* dialog = openDialog(parent, document, table))
        dialog->takeText(text);
}

void importPack(QWidget* parent, PackDocument& document, const PackLibrary& builtIns,
                const std::filesystem::path& path) {
    if (!document.finishTyping())
        return;
    auto* dialog = new PreviewDialog(parent, document, nullptr);
    dialog->preview(fileNameText(path), [builtIns, path](const Pack& pack, Unmatched unmatched) {
        return importPackText(pack, path, builtIns, unmatched);
    });
    dialog->open();
}

} // namespace yendor
