#pragma once

#include "editor/base/tab_order.h"
#include "editor/document/pack_document.h"
#include "engine/formats/import.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QListWidget;
class QVBoxLayout;

namespace yendor {

class DifferenceView;

/// Shows what an import would do, with its errors and warnings, and does it if the user agrees.
class PreviewDialog : public OrderedDialog {
public:
    /// It runs on another thread, and may throw Error.
    using Importer = std::function<Import(const Pack& pack, Unmatched unmatched)>;

    /// `table` is null for an import of a whole pack.
    PreviewDialog(QWidget* parent, PackDocument& document, const TableSchema* table);

    void preview(const QString& sourceName, Importer importer);
    void accept() override;

protected:
    /// Above the preview.
    QVBoxLayout& controls() const { return *controls_; }
    /// Withdraws the preview, with a word on why.
    void showNothing(const QString& why, bool failure = false);
    /// Each new preview passes through here.
    virtual void notice(const Import& /*import*/) {}

private:
    void refresh();
    void summarize(const QString& text, bool failure);
    void showImport(Import import);
    void showRemarks(const std::vector<Remark>& remarks);

    PackDocument* document_;
    const TableSchema* table_;
    QString sourceName_;
    Importer importer_;
    std::optional<Pack> result_;

    QVBoxLayout* controls_;
    QListWidget* remarks_;
    DifferenceView* differences_;
    QCheckBox* replace_;
    QLabel* summary_;
    QPushButton* agree_;
    Worker worker_;
};

} // namespace yendor
