#include "model/document/DocumentFile.h"
#include "model/document/Files.h"
#include "model/exchange/Import.h"
#include "model/game/NewGame.h"
#include "model/game/prompts/PieceNotes.h"
#include "model/game/session/GameSession.h"
#include "model/library/Library.h"
#include "tests/support/Paths.h"
#include "tests/support/TestProgram.h"

#include <QTemporaryDir>

using namespace vaward;

/// The samples are as that release wrote them. Never write them again.
class ReleasedFormatsTest : public QObject
{
    Q_OBJECT

    static QString sample(const QString &name) { return dataPath("version-1/" + name); }

    template <class Kind>
    static Kind documentIn(const QString &name)
    {
        return std::get<Kind>(readFile(sample(name)).and_then(readDocuments).value().first());
    }

private slots:
    void armyOpensInEveryForm_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"army.vaward", "army.txt", "army.csv", "army.xlsx"})
            QTest::newRow(name) << name;
    }

    void armyOpensInEveryForm()
    {
        QFETCH(QString, name);
        const Result<Reading> reading = importFile(sample(name));
        VERIFY_OK(reading);
        const Army army = std::get<Army>(reading->documents.value(0));
        QCOMPARE(army.name, "The Midlish Host");
        QCOMPARE(listingOf(army).number, 21);
        QCOMPARE(army.divisions.size(), 3);
        QCOMPARE(army.characters.size(), 4);
    }

    void rulesOpen()
    {
        const auto rules = documentIn<SharedRules>("rules.vaward");
        QCOMPARE(rules->name.source, "Club rules");
        QCOMPARE(rules->types.first().name.source, "Paladins");
        QCOMPARE(rules->spells.size(), 12);
        QVERIFY(documentIn<SharedRules>("rules.json") == rules);
    }

    void scenarioOpens()
    {
        const auto scenario = documentIn<Scenario>("scenario.vaward");
        QCOMPARE(scenario.name, "The Ford at Dusk");
        QCOMPARE(scenario.objectives.size(), 2);
        QCOMPARE(scenario.reinforcements.size(), 1);
        QVERIFY(scenario.map.features.size() > 10);
    }

    void gameOpensAndUndoesToItsStart()
    {
        const auto session = GameSession::open(documentIn<Game>("game.vaward"));
        VERIFY_OK(session);
        GameSession &game = **session;
        const auto state = [&] { return game.run("state").value().text.toUtf8(); };
        const QByteArray saved = state();
        QCOMPARE(game.state().morale(SideId::A).unitsLost, 1);
        QCOMPARE(game.account(game.game().head - 1).title.shown(), "Tea is served");
        VERIFY_OK(game.run("redo"));
        QCOMPARE(game.state().morale(SideId::A).unitsLost, 2);
        VERIFY_OK(game.run("undo"));
        QCOMPARE(state(), saved);
        while (game.game().head > 0)
            VERIFY_OK(game.run("undo"));
        QVERIFY(game.state() == GameState(game.scenario()));
    }

    void gamesKeepTheirSpellsDistancesAndCorrections()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("games.sqlite");
        VERIFY_OK(writeFile(path, readFile(sample("games.sqlite")).value()));
        const auto library = Library::open(path).value();
        const auto sessionOf = [&](int place) {
            const DocumentId id = library->list(DocumentKind::Game).at(place).id;
            return GameSession::open(std::get<Game>(library->load(id).value())).value();
        };
        const auto ford = sessionOf(0);
        QCOMPARE(badgesOf(ford->state(), *ford->state().piece("A1"), ford->distances()),
                 QStringList{"Ward · 3 turns"});
        QVERIFY(ford->state().piece("AC3")->has(Deed::Cast));

        const auto raid = sessionOf(1);
        raid->showDistances({.unit = DistanceUnit::Centimetres});
        QCOMPARE(raid->account(1).line(), "A1 moved. A1 may go 20½ cm.");
        QCOMPARE(shown(raid->account(4).newsThen), QStringList{"B3 is destroyed."});
        QCOMPARE(raid->state().result->winner, SideId::A);
    }

    void libraryOpensWhole()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("library.sqlite");
        VERIFY_OK(writeFile(path, readFile(sample("library.sqlite")).value()));
        const auto opened = Library::open(path);
        VERIFY_OK(opened);
        Library &library = **opened;
        const Army army = documentIn<Army>("army.vaward");
        for (const Document &document :
             QList<Document>{army, documentIn<Scenario>("scenario.vaward"), documentIn<Game>("game.vaward"),
                             documentIn<SharedRules>("rules.vaward")})
            QVERIFY(library.load(idOf(document)).value() == document);
        QCOMPARE(nameOf(library.loadVersion(library.versions(army.id).value(0).id).value()), "First draft");
        QCOMPARE(nameOf(library.loadFromBin(library.bin().value(0).listing.id).value()), "The Eastern Horde");
        VERIFY_OK(library.save(withIdAndName(army, army.id, "Edited later")));
    }
};

VAWARD_TEST(ReleasedFormatsTest)
#include "ReleasedFormatsTest.moc"
