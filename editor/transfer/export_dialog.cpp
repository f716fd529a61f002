#include "editor/base/announce.h"
#include "editor/base/qt_text.h"
#include "editor/base/tab_order.h"
#include "editor/document/pack_questions.h"
#include "editor/theme/theme.h"
#include "editor/transfer/file_questions.h"
#include "editor/transfer/transfer.h"
#include "engine/store/exchange.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDir>
#include <QFileDialog>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QRadioButton>

namespace yendor {
namespace {

constexpr int dialogWidth = 460;
constexpr int lossesHeight = 200;
constexpr std::size_t mostLossesShown = 1000;

class ExportDialog : public OrderedDialog {
public:
    ExportDialog(QWidget* parent, std::shared_ptr<const Pack> pack, const TableSchema& table)
        : OrderedDialog(parent), pack_(std::move(pack)), table_(&table) {
        setObjectName("exportDialog");
        setWindowTitle(tr("Export"));
        setAttribute(Qt::WA_DeleteOnClose);
        theme::leastWidth(this, dialogWidth);
        auto* column = new QVBoxLayout(this);
        offerFormats(*column, translated(table.name()), &table);
        offerFormats(*column, tr("The whole pack"), nullptr);

        losses_->setObjectName("exportLosses");
        losses_->setAccessibleName(tr("What would be lost"));
        losses_->setWordWrap(true);
        losses_->setSpacing(3);
        losses_->setSelectionMode(QAbstractItemView::NoSelection);
        losses_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        losses_->setMinimumHeight(lossesHeight);
        note_->setObjectName("exportNote");
        note_->setWordWrap(true);
        column->addWidget(note_);
        column->addWidget(losses_);
        QPushButton* const cancel = theme::button("exportCancel", tr("Cancel"), false);
        auto* buttons = new QHBoxLayout;
        buttons->addStretch();
        buttons->addWidget(cancel);
        buttons->addWidget(go_);
        column->addLayout(buttons);
        go_->setDefault(true);
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(go_, &QPushButton::clicked, this, &ExportDialog::choosePlace);
        // What came from Imoria's file is most likely going back to it.
        const bool cameFromImoria = std::ranges::any_of(
            pack_->monsters, [](const Monster& kind) { return !kind.fileRecord.empty(); });
        auto* const original = cameFromImoria
                                   ? findChild<QRadioButton*>("exportTable." + toQt(nameOf(Format::Imoria)))
                                   : nullptr;
        (original != nullptr ? original : findChild<QRadioButton*>())->setChecked(true);
    }

private:
    void offerFormats(QVBoxLayout& column, const QString& heading, const TableSchema* table) {
        column.addWidget(theme::label(heading, theme::headingFont(), theme::muted));
        for (const FormatEntry& format : words<Format>) {
            if (!suits(format, table))
                continue;
            auto* choice = new QRadioButton(translated(format.help));
            choice->setObjectName((table != nullptr ? "exportTable." : "exportPack.") + toQt(format.name));
            connect(choice, &QRadioButton::toggled, this, [this, table, value = format.value](bool chosen) {
                if (chosen)
                    choose(table, value);
            });
            column.addWidget(choice);
        }
        column.addSpacing(theme::margin / 2);
    }

    /// What a format would lose is shown before anything is written.
    void choose(const TableSchema* table, Format format) {
        table_ = table;
        format_ = format;
        const std::vector<Remark> losses = exportLosses(*pack_, format);
        losses_->clear();
        for (const Remark& loss : std::span(losses).first(std::min(losses.size(), mostLossesShown)))
            losses_->addItem(translated(capitalized(printable(loss.text))));
        if (losses.size() > mostLossesShown)
            losses_->addItem(tr("And %1 more.").arg(losses.size() - mostLossesShown));
        losses_->setHidden(losses.empty());
        QString note = translated(exportCaveat(format));
        if (!losses.empty())
            note += ' ' + trn("This export also has %n warning:", "This export also has %n warnings:",
                              std::ssize(losses));
        note_->setText(note);
        announce(this, note);
        layout()->activate();
        resize(width(), layout()->totalHeightForWidth(width()));
    }

    QString suggestedName() const {
        return table_ != nullptr ? toQt(table_->name()) : toQt(stemOf(pack_->about));
    }

    void choosePlace() {
        const FormatEntry& format = wordOf(format_);
        auto* chooser = new QFileDialog(this, tr("Export"), transferFolder());
        chooser->setAttribute(Qt::WA_DeleteOnClose);
        if (format_ == Format::Folder) {
            chooser->setFileMode(QFileDialog::Directory);
            chooser->setOption(QFileDialog::ShowDirsOnly);
        } else {
            const QString extension = toQt(format.extension);
            chooser->setAcceptMode(QFileDialog::AcceptSave);
            chooser->setNameFilter(translated(format.help) + " (*" + extension + ")");
            chooser->setDefaultSuffix(extension);
            chooser->selectFile(suggestedName() + extension);
        }
        connect(chooser, &QFileDialog::fileSelected, this, &ExportDialog::write);
        chooser->open();
    }

    /// A folder that holds other things gets a new one inside it.
    QString placeIn(const QString& chosen) const {
        const QDir folder(chosen);
        const bool isPacks =
            folder.isEmpty() || folder.exists(toQt(schemaOf(TableId::About).name()) + ".txt");
        return format_ != Format::Folder || isPacks ? chosen : folder.filePath(suggestedName());
    }

    void write(const QString& chosen) {
        const QString path = placeIn(chosen);
        setTransferFolder(path);
        go_->setEnabled(false);
        note_->setText(tr("Exporting…"));
        const auto work = [path = toPath(path), pack = pack_, table = table_,
                           format = format_](const std::stop_token& /*stop*/) -> std::string {
            try {
                exportTo(path, *pack, table, format);
                return {};
            } catch (const Error& error) {
                return error.what();
            }
        };
        writer_.run(work, [this, path](const std::string& failure) {
            if (failure.empty()) {
                accept();
                return tellOfExport(*parentWidget(), toPath(path));
            }
            note_->setText(translated(failure));
            announce(this, note_->text());
            go_->setEnabled(true);
        });
    }

    std::shared_ptr<const Pack> pack_;
    const TableSchema* table_; ///< Null for the whole pack.
    Format format_ = Format::Csv;
    QLabel* note_ = theme::label({}, theme::font(), theme::accent);
    QListWidget* losses_ = new QListWidget;
    QPushButton* go_ = theme::button("exportAccept", tr("Export…"), true);
    Worker writer_;
};

} // namespace

void exportTable(QWidget* parent, PackDocument& document, TableId table) {
    if (document.finishTyping())
        (new ExportDialog(parent, document.sharedPack(), schemaOf(table)))->open();
}

} // namespace yendor
