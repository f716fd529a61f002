#include "editor/transfer/code_questions.h"

#include "editor/base/qt_text.h"
#include "editor/theme/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QRadioButton>
#include <QTableWidget>

#include <ranges>

namespace yendor {
namespace {

constexpr int mostAsked = 200;
constexpr int mostInView = 5;
constexpr int choiceWidth = 290;

} // namespace

CodeQuestions::CodeQuestions(std::function<void(int line, CodeKind kind)> answer)
    : answer_(std::move(answer)), heading_(theme::label({}, theme::font(), theme::accent)),
      list_(new QTableWidget(0, 3)) {
    heading_->setObjectName("importQuestion");
    list_->setObjectName("importCodes");
    list_->setAccessibleName(tr("Codes to check"));
    heading_->setWordWrap(true);
    list_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list_->setSelectionMode(QAbstractItemView::NoSelection);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setTabKeyNavigation(false);
    list_->setShowGrid(false);
    list_->verticalHeader()->hide();
    list_->verticalHeader()->setDefaultSectionSize(theme::scaled(theme::controlHeight));
    list_->horizontalHeader()->hide();
    list_->horizontalHeader()->setStretchLastSection(true);
    list_->setColumnWidth(0, theme::scaled(260));
    list_->setColumnWidth(1, theme::scaled(90));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(heading_);
    column->addWidget(list_);
    hide();
}

void CodeQuestions::ask(const std::vector<LoneCode>& codes) {
    std::vector<int> lines;
    for (const LoneCode& code : codes | std::views::take(mostAsked))
        lines.push_back(code.line);
    // An answer leaves the same questions, and the keyboard stays among them.
    if (std::exchange(lines_, lines) == lines)
        return;
    const int count = static_cast<int>(lines.size());
    heading_->setText(
        trn("%n lone code could be either Eat or Attack, and the pack does not say which. Check each guess:",
            "%n lone codes could be either Eat or Attack, and the pack does not say which. Check each guess:",
            std::ssize(codes)));
    list_->setRowCount(0);
    list_->setRowCount(count);
    for (int row = 0; row < count; ++row)
        addQuestion(row, codes[static_cast<std::size_t>(row)]);
    list_->setFixedHeight(std::min(count, mostInView) * theme::scaled(theme::controlHeight) +
                          2 * list_->frameWidth());
    setVisible(count > 0);
}

void CodeQuestions::addQuestion(int row, const LoneCode& code) {
    const QString subject = tr("Line %1: %2").arg(QString::number(code.line), toQt(printable(code.monster)));
    list_->setItem(row, 0, new QTableWidgetItem(subject));
    list_->setItem(row, 1, new QTableWidgetItem(toQt(printable(code.code))));
    auto* choices = new QWidget;
    auto* line = new QHBoxLayout(choices);
    line->setContentsMargins({});
    for (const CodeKind kind : {CodeKind::Eat, CodeKind::Attack}) {
        auto* choice = new QRadioButton(
            kind == CodeKind::Eat
                ? tr("Eat: its corpse %1").arg(withoutMnemonics(translatedName(code.ifEaten)))
                : tr("Attack: it %1").arg(withoutMnemonics(translatedName(code.ifAttack))));
        choice->setAccessibleDescription(subject);
        choice->setObjectName(QString("importCode%1.%2").arg(code.line).arg(toQt(nameOf(kind))));
        theme::leastWidth(choice, choiceWidth);
        line->addWidget(choice);
        choice->setChecked(kind == code.taken);
        connect(choice, &QRadioButton::toggled, this, [this, at = code.line, kind](bool chosen) {
            if (chosen)
                answer_(at, kind);
        });
    }
    line->addStretch();
    list_->setCellWidget(row, 2, choices);
}

} // namespace yendor
