#pragma once

#include "tests/store/support.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace yendor::test {

struct Result {
    int status = -1;
    std::string out;
    std::string errors;

    QJsonDocument json() const { return QJsonDocument::fromJson(QByteArray::fromStdString(out)); }
};

/// Whether an object has each of these keys, with this type of value.
inline bool has(const QJsonValue& object, QJsonValue::Type type, const QString& keys) {
    return std::ranges::all_of(keys.split(' '),
                               [&](const QString& key) { return object[key].type() == type; });
}

inline QJsonValue named(const QJsonDocument& rows, const QString& name) {
    for (const auto& row : rows.array()) {
        if (row.toObject()["name"] == name)
            return row;
    }
    return {};
}

/// Runs the real program with no display, in a folder that is also its home.
class ProgramRunner {
protected:
    /// Words are split at spaces; `last` goes after them as it is.
    void start(QProcess& process, const QString& words, const QStringList& last = {}) const {
        QProcessEnvironment environment;
        environment.insert("HOME", QString::fromStdString(folder_->path()));
        environment.insert("TSAN_OPTIONS", qEnvironmentVariable("TSAN_OPTIONS"));
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(QString::fromStdString(folder_->path()));
        process.start(YENDOR_BUILD_DIR "/yendor", words.split(' ', Qt::SkipEmptyParts) + last);
    }

    Result yendor(const QString& words, const QStringList& last = {}, const QByteArray& input = {}) const {
        QProcess process;
        start(process, words, last);
        if (!input.isEmpty())
            process.write(input);
        process.closeWriteChannel();
        const bool exited = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
        return {exited ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
                process.readAllStandardError().toStdString()};
    }

    std::filesystem::path file(std::string_view name) const { return *folder_ / name; }

    std::unique_ptr<Folder> folder_;
};

} // namespace yendor::test
