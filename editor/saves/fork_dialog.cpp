#include "editor/saves/fork_dialog.h"

#include "editor/base/announce.h"
#include "editor/base/qt_text.h"
#include "editor/frame/dialogs.h"
#include "editor/frame/panels.h"
#include "editor/theme/theme.h"
#include "editor/transfer/difference_view.h"
#include "engine/inspect/repacking.h"
#include "engine/store/pack_file.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QCheckBox>
#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>

namespace yendor {
namespace {

constexpr std::size_t mostNotesShown = 4;

class ForkForm : public QWidget {
public:
    ForkForm(Game game, bool candid, std::vector<PackOffer> packs, QPushButton* accept)
        : game_(std::move(game)), candid_(candid), accept_(accept), differences_(new DifferenceView),
          outcome_(theme::label("", theme::font(12), theme::muted)),
          practice_(new QCheckBox(tr("&Practice: let its turns be taken back"))) {
        QVBoxLayout* const column = columnIn(this, 10);
        offers_.push_back({tr("The game's own pack")});
        for (PackOffer& offer : packs) {
            const auto same = [&](const Option& other) { return other.pack && *other.pack == *offer.pack; };
            std::vector<Difference> differences = differencesInPlay(game_.pack(), *offer.pack);
            if (differences.empty() || std::ranges::any_of(offers_, same))
                continue;
            preferred_ = offer.preferred && preferred_ == 0 ? static_cast<int>(offers_.size()) : preferred_;
            offers_.push_back(
                {trn("%1: %n difference", "%1: %n differences", std::ssize(differences)).arg(offer.title),
                 std::move(offer.pack), std::move(differences)});
        }
        auto* group = new QButtonGroup(this);
        for (int index = 0; const Option& offer : offers_) {
            auto* choice = new QRadioButton(withoutMnemonics(offer.title), this);
            choice->setObjectName(QString("forkPack%1").arg(index));
            choice->setVisible(offersPacks());
            group->addButton(choice, index++);
            column->addWidget(choice);
        }
        outcome_->setObjectName("forkOutcome");
        outcome_->setWordWrap(true);
        practice_->setObjectName("forkPractice");
        column->addWidget(differences_, 1);
        column->addWidget(outcome_);
        column->addWidget(practice_);
        differences_->setVisible(offersPacks());
        connect(group, &QButtonGroup::idToggled, this, [this](int index, bool on) {
            if (on)
                choose(offers_[static_cast<std::size_t>(index)]);
        });
        group->button(preferred_)->setChecked(true);
        setFocusProxy(group->button(preferred_));
    }

    bool offersPacks() const { return offers_.size() > 1; }
    Alteration alteration() const {
        Alteration chosen = alteration_;
        if (practice_->isChecked())
            chosen.marks.add(GameMark::Practice);
        return chosen;
    }

private:
    struct Option {
        QString title;
        std::shared_ptr<const Pack> pack = {};
        std::vector<Difference> differences = {};
    };

    void choose(const Option& offer) {
        differences_->setDifferences(offer.differences, tr("The rules stay as they were."));
        alteration_ = {};
        QStringList said;
        try {
            if (offer.pack) {
                requirePlayable(*offer.pack, QT_TR_NOOP("That pack"));
                Repacked repacked = repack(game_, offer.pack);
                alteration_ = {std::move(repacked.game), {GameMark::Repacked}, std::move(repacked.notes)};
            }
            const auto notes = std::span(alteration_.notes).first(candid_ ? alteration_.notes.size() : 0);
            for (const std::string& note : notes.first(std::min(notes.size(), mostNotesShown)))
                said << translated(printable(note));
            if (notes.size() > mostNotesShown)
                said << tr("The game's messages will list %1 more.").arg(notes.size() - mostNotesShown);
            accept_->setEnabled(true);
        } catch (const Error& error) {
            said << translated(error.what());
            accept_->setEnabled(false);
        }
        outcome_->setText(said.join('\n'));
        theme::tint(outcome_, accept_->isEnabled() ? theme::muted : theme::red);
        announce(this, outcome_->text());
        outcome_->setVisible(!said.isEmpty());
    }

    Game game_;
    bool candid_;
    std::vector<Option> offers_;
    int preferred_ = 0;
    Alteration alteration_;
    QPushButton* accept_;
    DifferenceView* differences_;
    QLabel* outcome_;
    QCheckBox* practice_;
};

} // namespace

std::vector<Difference> differencesInPlay(const Pack& before, const Pack& after) {
    std::vector<Difference> differences = diffPacks(before, after);
    std::erase_if(differences, [](const Difference& each) { return each.place.table == TableId::About; });
    return differences;
}

void askHowToFork(QWidget* parent, const Game& game, bool candid, std::vector<PackOffer> packs,
                  const std::function<void(Alteration)>& proceed) {
    QPushButton* const accept = theme::button("fork", tr("Play on"), true);
    auto* const form = new ForkForm(game, candid, std::move(packs), accept);
    const QDialog* const dialog = openDialog(parent, "forkDialog",
                                             tr("Play on from turn %1 in a new save. The original is left "
                                                "alone, and the new game is on no score list.")
                                                 .arg(grouped(game.state().turn)),
                                             form, {theme::button("cancelFork", tr("Cancel"), false), accept},
                                             form->offersPacks() ? QSize(780, 470) : QSize(480, 150));
    if (form->offersPacks())
        form->setFocus();
    QObject::connect(dialog, &QDialog::accepted, parent, [form, proceed] { proceed(form->alteration()); });
}

} // namespace yendor
