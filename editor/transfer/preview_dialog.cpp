#include "editor/transfer/preview_dialog.h"

#include "editor/base/announce.h"
#include "editor/base/qt_text.h"
#include "editor/theme/theme.h"
#include "editor/transfer/difference_view.h"
#include "engine/formats/row_changes.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace yendor {
namespace {

constexpr QSize previewSize{1100, 800};
constexpr int mostRemarksShown = 1000;

} // namespace

PreviewDialog::PreviewDialog(QWidget* parent, PackDocument& document, const TableSchema* table)
    : OrderedDialog(parent), document_(&document), table_(table), controls_(new QVBoxLayout),
      remarks_(new QListWidget), differences_(new DifferenceView), replace_(new QCheckBox),
      summary_(theme::label({}, theme::font(), theme::text)),
      agree_(theme::button("importAccept", tr("Import"), true)) {
    const QString rows = table != nullptr ? translated(table->name()) : tr("rows");
    setObjectName("importDialog");
    setWindowTitle(table != nullptr ? tr("Import %1").arg(rows) : tr("Import pack text"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(previewSize.boundedTo(parent->window()->size()));
    remarks_->setObjectName("importRemarks");
    remarks_->setAccessibleName(tr("Errors and warnings"));
    remarks_->setWordWrap(true);
    remarks_->setSpacing(3);
    remarks_->setSelectionMode(QAbstractItemView::NoSelection);
    remarks_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    replace_->setObjectName("importReplace");
    replace_->setText(tr("&Remove the %1 that it does not list").arg(rows));
    summary_->setObjectName("importSummary");
    summary_->setWordWrap(true);
    QPushButton* const cancel = theme::button("importCancel", tr("Cancel"), false);

    auto* bottom = new QHBoxLayout;
    bottom->addWidget(summary_, 1);
    bottom->addWidget(cancel);
    bottom->addWidget(agree_);
    auto* column = new QVBoxLayout(this);
    column->addLayout(controls_);
    column->addWidget(replace_);
    column->addWidget(differences_, 3);
    column->addWidget(remarks_, 1);
    column->addLayout(bottom);
    agree_->setDefault(true);
    cancel->setAutoDefault(false);
    replace_->hide();
    remarks_->hide();

    connect(replace_, &QCheckBox::toggled, this, &PreviewDialog::refresh);
    connect(&document, &PackDocument::changed, this, &PreviewDialog::refresh);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(agree_, &QPushButton::clicked, this, &QDialog::accept);
}

void PreviewDialog::preview(const QString& sourceName, Importer importer) {
    sourceName_ = sourceName;
    importer_ = std::move(importer);
    replace_->setVisible(table_ == nullptr || !table_->single());
    refresh();
}

void PreviewDialog::showNothing(const QString& why, bool failure) {
    worker_.cancel();
    importer_ = nullptr;
    result_.reset();
    agree_->setEnabled(false);
    differences_->setDifferences({}, why);
    differences_->show();
    remarks_->hide();
    replace_->hide();
    summarize(failure ? tr("Nothing can be imported.") : "", failure);
}

void PreviewDialog::summarize(const QString& text, bool failure) {
    summary_->setText(text);
    theme::tint(summary_, failure ? theme::red : theme::text);
    announce(this, text);
}

void PreviewDialog::refresh() {
    if (!importer_)
        return;
    result_.reset();
    agree_->setEnabled(false);
    summarize(tr("Working out the changes…"), false);
    const Unmatched unmatched = replace_->isChecked() ? Unmatched::Remove : Unmatched::Keep;
    const auto work = [importer = importer_, pack = document_->sharedPack(),
                       unmatched](const std::stop_token& /*stop*/) {
        try {
            return importer(*pack, unmatched);
        } catch (const Error& error) {
            Import failure;
            for (const std::string_view line : split(error.what(), '\n'))
                failure.remarks.push_back({.text = std::string(line)});
            return failure;
        }
    };
    worker_.run(work, [this](Import import) { showImport(std::move(import)); });
}

void PreviewDialog::showImport(Import import) {
    notice(import);
    const auto errors = std::ranges::count(import.remarks, Severity::Error, &Remark::severity);
    showRemarks(import.remarks);
    summarize(errors > 0 ? trn("%n error, so nothing can be imported.",
                               "%n errors, so nothing can be imported.", errors)
                         : translated(toText(rowChangesIn(import.differences))),
              errors > 0);
    differences_->setDifferences(std::move(import.differences),
                                 import.pack == document_->pack()
                                     ? tr("It would change nothing.")
                                     : tr("It would change only the order of the rows."));
    differences_->setHidden(errors > 0);
    if (errors == 0 && import.pack != document_->pack())
        result_ = std::move(import.pack);
    agree_->setEnabled(result_.has_value());
}

void PreviewDialog::showRemarks(const std::vector<Remark>& remarks) {
    remarks_->clear();
    for (const Severity severity : {Severity::Error, Severity::Warning}) {
        for (const Remark& remark : remarks) {
            if (remark.severity != severity || remarks_->count() == mostRemarksShown)
                continue;
            const bool error = severity == Severity::Error;
            auto* line = new QListWidgetItem(
                (error ? "●  " : "▲  ") +
                    translated(remark.line != 0 ? capitalized(toText({}, remark)) : toText({}, remark)),
                remarks_);
            line->setForeground((error ? theme::red : theme::accent).color());
        }
    }
    if (const auto others = std::ssize(remarks) - remarks_->count(); others > 0)
        remarks_->addItem(tr("And %1 more.").arg(others));
    remarks_->setHidden(remarks.empty());
}

void PreviewDialog::accept() {
    if (!result_)
        return;
    importer_ = nullptr;
    document_->commit(tr("import %1").arg(sourceName_), {table_ != nullptr ? table_->id() : TableId::About},
                      std::move(*result_));
    QDialog::accept();
}

} // namespace yendor
