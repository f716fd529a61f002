#include "tests/store/faulty_disk.h"

#include <sqlite3.h>

#include <list>
#include <utility>

namespace yendor::test {
namespace {

using Verdict = FaultyDisk::Verdict;

/// A file's own methods, with those that can fail replaced. SQLite sees only the first member.
struct Methods {
    sqlite3_io_methods faulty;
    const sqlite3_io_methods* real;
};

struct Layer {
    FaultyDisk* disk = nullptr;
    sqlite3_vfs* real = nullptr;
    sqlite3_vfs faulty{};
    std::list<Methods> methods;
    bool flushedDeletion = false;
};

Layer& layer() {
    static Layer only;
    return only;
}

const sqlite3_io_methods& realMethodsOf(sqlite3_file* file) {
    return *reinterpret_cast<const Methods*>(file->pMethods)->real;
}

bool succeeds() {
    return layer().disk->nextStep() == Verdict::Succeed;
}

int write(sqlite3_file* file, const void* bytes, int count, sqlite3_int64 at) {
    const Verdict verdict = layer().disk->nextStep();
    if (verdict == Verdict::Succeed)
        return realMethodsOf(file).xWrite(file, bytes, count, at);
    if (verdict == Verdict::Tear)
        realMethodsOf(file).xWrite(file, bytes, count / 2, at);
    return verdict == Verdict::Full ? SQLITE_FULL : SQLITE_IOERR_WRITE;
}

int sync(sqlite3_file* /*file*/, int /*flags*/) {
    return succeeds() ? SQLITE_OK
                      : SQLITE_IOERR_FSYNC; // No power is cut here, so none need wait for the disk.
}

int truncate(sqlite3_file* file, sqlite3_int64 size) {
    return succeeds() ? realMethodsOf(file).xTruncate(file, size) : SQLITE_IOERR_TRUNCATE;
}

int remove(sqlite3_vfs* /*faulty*/, const char* name, int syncFolder) {
    layer().flushedDeletion = syncFolder != 0;
    return succeeds() ? layer().real->xDelete(layer().real, name, 0) : SQLITE_IOERR_DELETE;
}

int open(sqlite3_vfs* /*faulty*/, const char* name, sqlite3_file* file, int flags, int* granted) {
    const int result = layer().real->xOpen(layer().real, name, file, flags, granted);
    if (result == SQLITE_OK) {
        Methods& methods = layer().methods.emplace_back(Methods{*file->pMethods, file->pMethods});
        methods.faulty.xWrite = write;
        methods.faulty.xSync = sync;
        methods.faulty.xTruncate = truncate;
        file->pMethods = &methods.faulty;
    }
    return result;
}

} // namespace

FaultyDisk::FaultyDisk() {
    Layer& only = layer();
    only.disk = this;
    only.real = sqlite3_vfs_find(nullptr);
    only.faulty = *only.real;
    only.faulty.zName = "faulty";
    only.faulty.xOpen = open;
    only.faulty.xDelete = remove;
    sqlite3_vfs_register(&only.faulty, 1);
}

FaultyDisk::~FaultyDisk() {
    sqlite3_vfs_unregister(&layer().faulty);
    sqlite3_vfs_register(layer().real, 1);
    layer() = {};
}

void FaultyDisk::failAt(int step, Fault fault) {
    steps_ = 0;
    failing_ = step;
    fault_ = fault;
}

bool FaultyDisk::mend() {
    const int failing = std::exchange(failing_, -1);
    return failing >= 0 && steps_ > failing;
}

bool FaultyDisk::lastDeletionWasFlushed() {
    return layer().flushedDeletion;
}

FaultyDisk::Verdict FaultyDisk::nextStep() {
    const int step = steps_++;
    if (failing_ < 0 || step < failing_)
        return Verdict::Succeed;
    if (fault_ == Fault::FromOn)
        return Verdict::Full;
    if (step > failing_)
        return Verdict::Succeed;
    return fault_ == Fault::Torn ? Verdict::Tear : Verdict::Fail;
}

} // namespace yendor::test
