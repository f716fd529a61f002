#include "editor/levels/solve_dialog.h"

#include "editor/base/announce.h"
#include "editor/base/qt_text.h"
#include "editor/base/worker.h"
#include "editor/frame/dialogs.h"
#include "editor/frame/panels.h"
#include "editor/theme/theme.h"
#include "engine/lab/solver.h"
#include "engine/store/pack_file.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace yendor {
namespace {

class SolveView : public QWidget {
public:
    SolveView(const std::shared_ptr<const Pack>& pack, LevelPlanId level, QPushButton* close)
        : close_(close), progress_(new QProgressBar), moves_(theme::label("", theme::font(14), theme::text)),
          chance_(theme::label("", theme::font(15, QFont::Bold), theme::accent)),
          method_(theme::label(tr("Trying openings…"), theme::font(12), theme::muted)) {
        QVBoxLayout* const column = columnIn(this, 12);
        column->addWidget(progress_);
        for (const auto& [label, name] :
             {std::pair(moves_, "solvedMoves"), {chance_, "solvedChance"}, {method_, "solvedMethod"}}) {
            label->setObjectName(name);
            label->setWordWrap(true);
            label->setTextInteractionFlags(Qt::TextSelectableByMouse);
            column->addWidget(label);
        }
        column->addStretch();
        progress_->setValue(0);
        progress_->setAccessibleName(tr("Progress"));

        using Answer = std::pair<std::optional<Opening>, QString>;
        const auto report = [this](double share) {
            courier_.send([this, share] { progress_->setValue(qRound(share * progress_->maximum())); });
        };
        worker_.run(
            [pack, level, report](const std::stop_token& stop) {
                try {
                    return Answer(solve(pack, level, {}, stop, report), {});
                } catch (const Error& error) {
                    return Answer(std::nullopt, sentenceOf(error));
                }
            },
            [this](const Answer& answer) {
                progress_->hide();
                close_->setText(tr("Close"));
                method_->setText(answer.second);
                if (answer.first)
                    present(*answer.first);
                announce(this, QStringList{moves_->text(), chance_->text(), method_->text()}.join('\n'));
            });
    }

private:
    void present(const Opening& opening) {
        QStringList lines;
        for (const std::string& move : opening.moves)
            lines << QString::number(lines.size() + 1) + ".  " + translated(printable(move));
        moves_->setText(lines.empty() ? tr("It is settled before the hero can move.") : lines.join('\n'));
        chance_->setText(tr("Succeeds %1").arg(translated(chanceText(opening.chance()))));
        method_->setText(
            tr("That is with these moves and then the auto-player's, in %1 games on dice that the "
               "search had not seen, with a 95% interval. The auto-player alone succeeds %2.")
                .arg(grouped(opening.trials), translated(chanceText(opening.unaidedChance()))));
    }

    QPushButton* close_;
    QProgressBar* progress_;
    QLabel* moves_;
    QLabel* chance_;
    QLabel* method_;
    Courier courier_;
    Worker worker_; ///< It ends before the courier that it reports through.
};

} // namespace

void showSolution(QWidget* parent, const std::shared_ptr<const Pack>& pack, LevelPlanId level) {
    requirePlayable(*pack, QT_TR_NOOP("The pack"));
    QPushButton* const close = theme::button("closeSolution", tr("Cancel"), true);
    openDialog(parent, "solveDialog", tr("The best opening for “%1”").arg(nameText(pack->levels[level].name)),
               new SolveView(pack, level, close), {close}, {560, 330});
}

} // namespace yendor
