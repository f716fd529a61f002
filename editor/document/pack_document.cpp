#include "editor/document/pack_document.h"

#include "editor/base/qt_text.h"
#include "engine/content/edits.h"
#include "engine/content/level_map.h"

namespace yendor {
namespace {

constexpr std::size_t mostComplaints = 20;

/// "attacks of troll", "armour of 26 monsters", "12 cells".
QString describeCells(const Pack& pack, std::span<const CellEdit> edits) {
    const Place& first = edits.front().place;
    const std::optional<CellAt> cell = cellAt(pack, first);
    const auto inFirstColumn = [&](const CellEdit& edit) {
        return edit.place.table == first.table && edit.place.column == first.column;
    };
    if (!cell || !std::ranges::all_of(edits, inFirstColumn))
        return trn("%n cell", "%n cells", std::ssize(edits));
    QString field = translated(cell->column.title()).toLower();
    if (cell->table.single())
        return field;
    if (edits.size() > 1)
        return tr("%1 of %2 %3").arg(field, QString::number(edits.size()), translated(cell->table.name()));
    return tr("%1 of %2").arg(field, nameText(cell->table.nameAt(pack, cell->row)));
}

/// The first thing on a level that an edit to its list changes, adds or takes away.
std::optional<Placement> thingChanged(const Pack& before, const Pack& after, const Place& place) {
    if (place.table != TableId::Levels)
        return std::nullopt;
    const std::vector<Placement>& old = before.levels[{place.row}].things;
    const std::vector<Placement>& now = after.levels[{place.row}].things;
    const auto [was, is] = std::ranges::mismatch(old, now);
    if (now.size() >= old.size())
        return is != now.end() ? std::optional(*is) : std::nullopt;
    return *was;
}

void setCell(Pack& pack, const CellEdit& edit) {
    const std::optional<CellAt> cell = cellAt(pack, edit.place);
    if (!cell)
        fail("there is no such cell");
    cell->table.setCell(pack, cell->row, cell->column, edit.text);
}

void setEach(Pack& pack, std::span<const CellEdit> edits) {
    std::string complaints;
    std::size_t bad = 0;
    for (const CellEdit& edit : edits) {
        try {
            setCell(pack, edit);
        } catch (const Error& error) {
            if (edits.size() == 1)
                throw;
            if (++bad <= mostComplaints)
                appendListed(complaints, toText(pack, edit.place) + ": " + error.what(), "\n");
        }
    }
    if (bad > mostComplaints)
        appendListed(complaints, fmt::format("and {} more", bad - mostComplaints), "\n");
    if (bad > 0)
        throw Error(complaints);
}

} // namespace

/// Any edit: the versions before and after it, which share every row that it left alone.
class PackDocument::Step : public QUndoCommand {
public:
    /// Qt would take a line break in the label to part two different texts.
    Step(PackDocument& document, const QString& label, Place place, Gesture gesture, Pack result)
        : QUndoCommand(QString(label).replace('\n', ' ')), document_(&document), place_(std::move(place)),
          gesture_(gesture), before_(document.pack_), after_(std::make_shared<Pack>(std::move(result))) {}

    Gesture gesture() const { return gesture_; }
    const Place& place() const { return place_; }
    const Pack& before() const { return *before_; }
    int id() const override { return gesture_ ? gesture_.value : -1; }

    bool mergeWith(const QUndoCommand* later) override {
        after_ = dynamic_cast<const Step&>(*later).after_;
        setObsolete(*after_ == *before_);
        return true;
    }

    void undo() override { goTo(before_); }
    void redo() override {
        if (std::exchange(done_, true))
            goTo(after_);
        else
            document_->show(after_);
    }

private:
    void goTo(const std::shared_ptr<const Pack>& version) const {
        document_->show(version);
        document_->reveal(place_);
    }

    PackDocument* document_;
    Place place_;
    Gesture gesture_;
    std::shared_ptr<const Pack> before_;
    std::shared_ptr<const Pack> after_;
    bool done_ = false;
};

PackDocument::PackDocument(QObject* parent)
    : QObject(parent), pack_(std::make_shared<Pack>()), saved_(pack_), checked_(pack_) {}

PackDocument::~PackDocument() {
    // A QUndoStack clears itself as it goes, and would tell views to look at a document that is half gone.
    history_.blockSignals(true);
}

void PackDocument::reset(std::shared_ptr<const Pack> pack) {
    history_.clear();
    open_ = true;
    modified_ = false;
    pack_ = saved_ = std::move(pack);
    problems_.clear();
    Q_EMIT replaced();
    Q_EMIT problemsChanged();
    show(pack_);
}

void PackDocument::setSaved(std::shared_ptr<const Pack> pack) {
    saved_ = std::move(pack);
    // A gesture does not reach back past this mark, so the saved version stays in the history.
    history_.setClean();
    modified_ = *pack_ != *saved_;
    Q_EMIT changed();
}

void PackDocument::show(std::shared_ptr<const Pack> pack) {
    pack_ = std::move(pack);
    modified_ = *pack_ != *saved_;
    checker_.run([version = pack_](const std::stop_token& /*stop*/) { return checkPack(*version); },
                 [this](std::vector<Problem> found) {
                     checked_ = pack_;
                     problems_ = std::move(found);
                     Q_EMIT problemsChanged();
                 });
    Q_EMIT changed();
}

void PackDocument::edit(const QString& label, const Place& place, const std::function<void(Pack&)>& change,
                        Gesture gesture) {
    Pack result = *pack_;
    change(result);
    commit(label, place, std::move(result), gesture);
}

void PackDocument::commit(const QString& label, const Place& place, Pack result, Gesture gesture) {
    followSymbols(*pack_, result);
    if (result != *pack_)
        history_.push(new Step(*this, label, place, gesture, std::move(result)));
}

void PackDocument::setCells(std::span<const CellEdit> edits, Gesture gesture) {
    if (edits.empty())
        return;
    Pack result = *pack_;
    setEach(result, edits);
    QString label = tr("set %1").arg(describeCells(*pack_, edits));
    if (const std::optional<Placement> thing = thingChanged(*pack_, result, edits.front().place);
        thing && edits.size() == 1)
        label = tr("edit %1 at %2, %3")
                    .arg(nameText(figureOf(result, *thing).name), QString::number(thing->at.x),
                         QString::number(thing->at.y));
    commit(label, edits.front().place, std::move(result), gesture);
}

void PackDocument::revert(std::span<const Place> places) {
    std::vector<CellEdit> edits;
    for (const Place& place : places) {
        const std::optional<CellAt> cell = cellAt(*pack_, place);
        if (cell && hasChanged(*pack_, *saved_, *cell) && originalText(*pack_, *saved_, *cell))
            edits.push_back({place});
    }
    if (edits.empty())
        return;
    edit(tr("revert %1").arg(describeCells(*pack_, edits)), edits.front().place, [&](Pack& pack) {
        // Each text is made only when its turn comes, since an earlier cell may be a name that it uses.
        for (const CellEdit& each : edits) {
            if (const std::optional<CellAt> cell = cellAt(pack, each.place))
                setCell(pack, {each.place, originalText(pack, *saved_, *cell).value_or("")});
        }
    });
}

Gesture PackDocument::beginGesture() {
    ++lastGesture_.value;
    return lastGesture_;
}

void PackDocument::cancel(Gesture gesture) {
    const auto* latest = dynamic_cast<const Step*>(history_.command(history_.index() - 1));
    if (!gesture || latest == nullptr || latest->gesture() != gesture || history_.isClean())
        return;
    // A gesture that ends where it began drops out of the history.
    history_.push(new Step(*this, latest->text(), latest->place(), gesture, latest->before()));
}

bool PackDocument::finishTyping() {
    bool valid = true;
    Q_EMIT typingMustEnd(valid);
    return valid;
}

} // namespace yendor
