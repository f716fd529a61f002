#include "editor/base/announce.h"
#include "editor/base/qt_text.h"
#include "editor/base/tab_order.h"
#include "editor/theme/theme.h"
#include "editor/transfer/difference_view.h"
#include "editor/transfer/transfer.h"
#include "engine/formats/row_changes.h"
#include "engine/store/pack_file.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace yendor {
namespace {

/// One side of a comparison: a pack that is at hand, or the file of one.
struct Side {
    QString title;
    std::shared_ptr<const Pack> pack;
    std::filesystem::path path = {};

    std::shared_ptr<const Pack> load() const {
        return pack ? pack : std::make_shared<Pack>(readPackFile(path));
    }
};

struct Comparison {
    std::vector<Difference> differences;
    std::string failure = {};
};

Comparison compare(const Side& before, const Side& after) {
    try {
        return {diffPacks(*before.load(), *after.load())};
    } catch (const Error& error) {
        return {.failure = error.what()};
    }
}

bool mentions(const Difference& difference, const QString& word) {
    const std::string all =
        fmt::format("{} {} {} {}", nameOf(difference.change), schemaOf(difference.place.table).name(),
                    difference.name, replaced(difference.place.column, "_", " "));
    return toQt(all).contains(word, Qt::CaseInsensitive);
}

class CompareDialog : public OrderedDialog {
public:
    CompareDialog(QWidget* parent, PackDocument& document, const std::vector<KnownPack>& others)
        : OrderedDialog(parent), sides_{{tr("The open pack, as edited"), document.sharedPack()},
                                        {tr("The open pack, as last saved"), document.saved()}} {
        for (const KnownPack& other : others)
            sides_.push_back({other.title, nullptr, other.path});
        setObjectName("compareDialog");
        setWindowTitle(tr("Compare packs"));
        setAttribute(Qt::WA_DeleteOnClose);
        resize(QSize(1100, 640).boundedTo(parent->window()->size()));
        offerSides(*before_, "compareBefore", others.size() == 1 ? 2 : 1);
        offerSides(*after_, "compareAfter", 0);
        layOut();
        connect(filter_, &QLineEdit::textChanged, this, &CompareDialog::showResult);
        connect(view_, &DifferenceView::chosen, this, [this, &document](const Difference& difference) {
            if (after_->currentIndex() != 0 || difference.change == DifferenceKind::Removed)
                return;
            accept();
            document.reveal(difference.place);
        });
        refresh();
    }

private:
    void offerSides(QComboBox& box, const char* name, int first) {
        box.setObjectName(name);
        box.setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        for (const Side& side : sides_)
            box.addItem(side.title);
        box.addItem(tr("Another file…"));
        box.setCurrentIndex(first);
        connect(&box, &QComboBox::activated, this, [this, &box](int index) {
            if (index == std::ssize(sides_))
                chooseFile(box);
            refresh();
        });
    }

    void chooseFile(QComboBox& box) {
        const QString path = QFileDialog::getOpenFileName(this, tr("Compare a pack"), {},
                                                          tr("Packs (*.ypack);;All files (*)"));
        const int end = static_cast<int>(sides_.size());
        if (!path.isEmpty()) {
            sides_.push_back({QFileInfo(path).fileName(), nullptr, toPath(path)});
            before_->insertItem(end, sides_.back().title);
            after_->insertItem(end, sides_.back().title);
        }
        box.setCurrentIndex(path.isEmpty() ? 0 : end);
    }

    void layOut() {
        before_->setAccessibleName(tr("Compare from"));
        after_->setAccessibleName(tr("Compare to"));
        filter_->setAccessibleName(tr("Filter"));
        filter_->setObjectName("compareFilter");
        filter_->setPlaceholderText(tr("Filter: a table, row or field"));
        summary_->setObjectName("compareSummary");
        summary_->setWordWrap(true);
        QPushButton* const close = theme::button("compareClose", tr("Close"), false);
        close->setAutoDefault(false);
        connect(close, &QPushButton::clicked, this, &QDialog::reject);

        auto* top = new QHBoxLayout;
        top->addWidget(theme::label(tr("From"), theme::font(), theme::muted));
        top->addWidget(before_, 1);
        top->addWidget(theme::label(tr("to"), theme::font(), theme::muted));
        top->addWidget(after_, 1);
        top->addSpacing(theme::margin);
        top->addWidget(filter_, 1);
        auto* bottom = new QHBoxLayout;
        bottom->addWidget(summary_, 1);
        bottom->addWidget(close);
        auto* column = new QVBoxLayout(this);
        column->addLayout(top);
        column->addWidget(view_, 1);
        column->addLayout(bottom);
    }

    const Side& sideIn(const QComboBox& box) const {
        return sides_.at(static_cast<std::size_t>(box.currentIndex()));
    }

    void refresh() {
        summary_->clear();
        view_->setDifferences({}, tr("Comparing…"));
        worker_.run([before = sideIn(*before_), after = sideIn(*after_)](
                        const std::stop_token& /*stop*/) { return compare(before, after); },
                    [this](Comparison result) {
                        result_ = std::move(result);
                        showResult();
                    });
    }

    void showResult() {
        const QStringList wanted = filter_->text().replace('_', ' ').split(' ', Qt::SkipEmptyParts);
        std::vector<Difference> shown;
        std::ranges::copy_if(result_.differences, std::back_inserter(shown), [&](const Difference& each) {
            return std::ranges::all_of(wanted, [&](const QString& word) { return mentions(each, word); });
        });
        const QString none = result_.differences.empty()
                                 ? tr("The two are the same. Choose another pack above.")
                                 : tr("No difference matches the filter.");
        summary_->setText(translated(toText(rowChangesIn(shown))));
        announce(this, summary_->text());
        view_->setDifferences(std::move(shown), result_.failure.empty() ? none : translated(result_.failure));
    }

    std::vector<Side> sides_; ///< In the order of both boxes, which end with the entry for another file.
    QComboBox* before_ = new QComboBox;
    QComboBox* after_ = new QComboBox;
    QLineEdit* filter_ = new QLineEdit;
    DifferenceView* view_ = new DifferenceView;
    QLabel* summary_ = theme::label({}, theme::font(), theme::text);
    Comparison result_;
    Worker worker_;
};

} // namespace

void comparePacks(QWidget* parent, PackDocument& document, const std::vector<KnownPack>& others) {
    if (document.finishTyping())
        (new CompareDialog(parent, document, others))->open();
}

} // namespace yendor
