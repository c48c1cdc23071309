#include "model/document/Files.h"
#include "rules/set/BuiltInRules.h"
#include "tests/support/Paths.h"
#include "tests/support/TestProgram.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace vaward;

namespace {

const QStringList productFolders{"rules", "model", "forms", "app"};

/// The text of every source and header below the folders, by its path in the project.
QMap<QString, QString> sourcesUnder(const QStringList &folders)
{
    const QDir root(sourcePath({}));
    QMap<QString, QString> sources;
    for (const QString &folder : folders) {
        QDirIterator files(root.filePath(folder), {"*.cpp", "*.h"}, QDir::Files,
                           QDirIterator::Subdirectories);
        while (files.hasNext()) {
            const QString path = files.next();
            sources.insert(root.relativeFilePath(path), QString::fromUtf8(readFile(path).value()));
        }
    }
    return sources;
}

/// For each folder, the other folders that it includes, each with one of the lines that do so.
using FolderIncludes = QMap<QString, QMap<QString, QString>>;

FolderIncludes folderIncludes(const QMap<QString, QString> &sources)
{
    static const QRegularExpression include(R"re(#include "(.+)/[^/]+")re");
    FolderIncludes includes;
    for (const auto &[path, text] : sources.asKeyValueRange()) {
        const QString folder = path.section('/', 0, -2);
        for (const QRegularExpressionMatch &line : include.globalMatch(text)) {
            if (line.captured(1) != folder)
                includes[folder].insert(line.captured(1), path + ": " + line.captured());
        }
    }
    return includes;
}

/// The includes of a shortest ring through `start`; empty if there is none.
QStringList ringThrough(const QString &start, const FolderIncludes &includes)
{
    QMap<QString, QStringList> ways;
    for (QStringList waiting{start}; !waiting.isEmpty() && !ways.contains(start);) {
        const QString folder = waiting.takeFirst();
        const QStringList wayHere = ways.value(folder);
        const QMap<QString, QString> included = includes.value(folder);
        for (const auto &[next, line] : included.asKeyValueRange()) {
            if (!ways.contains(next)) {
                ways.insert(next, wayHere + QStringList{line});
                waiting.append(next);
            }
        }
    }
    return ways.value(start);
}

} // namespace

class LayersTest : public QObject
{
    Q_OBJECT

private slots:
    void sourceHoldsNothingOfAnotherLayer_data()
    {
        QTest::addColumn<QStringList>("folders");
        QTest::addColumn<QString>("forbidden");
        QTest::addColumn<QString>("except");
        QStringList ruleIds;
        for (const DocumentId &id : builtInRuleIds())
            ruleIds.append(id.text());
        QTest::newRow("rules") << QStringList{"rules"} << "#include .model/"
                               << "";
        QTest::newRow("model") << QStringList{"rules", "model"} << "#include .(forms|QtGui|QtWidgets)/"
                               << "";
        QTest::newRow("forms") << QStringList{"rules", "model", "forms"} << "#include .app/"
                               << "";
        QTest::newRow("tests") << productFolders << "#include .tests/"
                               << "";
        QTest::newRow("SQL") << productFolders << "QSql|library/Database"
                             << "model/library/";
        // Outside a function it would reach the other files of its folder's unit.
        QTest::newRow("using enum") << productFolders + QStringList{"tests"} << "(?m)^using enum"
                                    << "";
        QTest::newRow("rule sets' ids") << productFolders << ruleIds.join('|') << "";
    }

    void sourceHoldsNothingOfAnotherLayer()
    {
        QFETCH(QStringList, folders);
        QFETCH(QString, forbidden);
        QFETCH(QString, except);
        const QRegularExpression pattern(forbidden);
        const QMap<QString, QString> sources = sourcesUnder(folders);
        QVERIFY(!sources.isEmpty());
        for (const auto &[path, text] : sources.asKeyValueRange()) {
            const QRegularExpressionMatch found = pattern.match(text);
            QVERIFY2(!found.hasMatch() || (!except.isEmpty() && path.startsWith(except)),
                     qPrintable(path + ": " + found.captured()));
        }
    }

    void aRingOfAnyLengthIsFound()
    {
        const FolderIncludes includes = folderIncludes({{"a/A.h", R"(#include "a/b/B.h")"},
                                                        {"a/b/B.h", R"(#include "c/C.h")"},
                                                        {"c/C.cpp", R"(#include "a/A.h")"},
                                                        {"d/D.h", R"(#include "a/A.h")"}});
        QCOMPARE(ringThrough("a", includes).size(), 3);
        QCOMPARE(ringThrough("d", includes).size(), 0);
    }

    void noFoldersIncludeEachOther()
    {
        const FolderIncludes includes = folderIncludes(sourcesUnder(productFolders));
        QVERIFY(includes.contains("forms/shell"));
        for (const QString &folder : includes.keys()) {
            const QStringList ring = ringThrough(folder, includes);
            QVERIFY2(ring.isEmpty(), qPrintable(ring.join('\n')));
        }
    }
};

VAWARD_TEST(LayersTest)
#include "LayersTest.moc"
