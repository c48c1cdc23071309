#include "model/lists/ListWords.h"

#include <QHash>
#include <QStringList>

namespace vaward::lists {
namespace {

struct WordGroup
{
    WordRole role;
    const char *words;
};

constexpr char adventurers[] = "hero heroes heroine champion wizard wizards magician magicians sorcerer "
                               "sorceress mage shaman necromancer";

constexpr WordGroup wordGroups[] = {
    {WordRole::Counter, "unit units stand stands base bases element elements regiment regiments regt regts "
                        "rgt rgts battalion battalions bn bns btn company companies coy coys squadron "
                        "squadrons sqn sqns battery batteries troop troops block blocks cohort cohorts "
                        "einheit einheiten regimenter"},
    {WordRole::Filler,
     "the of his her their its my our also then finally lastly only just more further "
     "other additional extra up as well by all another a an were was are is be being "
     "armed equipped rated classed counted counting treated class quality off there it "
     "remaining but so meanwhile however together along addition here below following follows what this these that them der die das den dem von aus"},
    {WordRole::Article, "a an another ein eine einen"},
    {WordRole::Muster,
     "had has have having was were is are consisted consists consist consisting comprised "
     "comprises comprise comprising composed fielded fields mustered musters brought "
     "brings bring deployed deploys got gets get took takes chose picked included "
     "includes contained contains commanded commands led leads placed put stood came "
     "will bringing fielding taking gave gives giving ran assembled gathered boasted "
     "ended started began selected opted arrayed formed arrived received rolled drew used numbered with hatte hatten hat besteht bestand"},
    {WordRole::Division, "left right centre center middle wing wings flank van vanguard vaward vanward "
                         "rearward rearguard rear mainward main reserve reserves division divisions brigade "
                         "brigades battle battles battalia ward corps line lines reinforcements "
                         "reinforcement command detachment contingent group groups advance vorhut nachhut "
                         "zentrum mitte flugel abteilung"},
    {WordRole::Army, "army armies force forces host horde side player attacker attackers defender "
                     "defenders armee heer"},
    {WordRole::Commander, "commander commanders gen general generals cinc cic leader leaders subgeneral "
                          "brigadier character characters personality feldherr befehlshaber anfuhrer"},
    {WordRole::Commander, adventurers},
    {WordRole::Adventurer, adventurers},
    {WordRole::General, "general gen cinc cic feldherr"},
    {WordRole::Title,
     "sir lord lady earl duke duchess king queen prince princess baron count marquis "
     "marquess viscount colonel col general gen major maj captain capt marshal emperor "
     "bishop jarl chief khan sultan consul proconsul praetor legate tribune strategos satrap "
     "pharaoh emir ealdorman archbishop archduke margrave tsar duc comte graf herzog"},
    {WordRole::Particle, "the of de du des la le von van der den zu ap ab mac ibn bin al el di da del y son"},
    {WordRole::Weapon,
     "javelin javelins bow bows longbows shortbows crossbows slings spear spears pike pikes "
     "sword swords axes bills halberds polearms muskets handguns"},
    {WordRole::Broad,
     "foot footmen infantry inf horse horsemen cavalry cav light lt medium med heavy hvy mounted mtd "
     "field troops arty"},
    {WordRole::NotAList,
     "may must can cannot cant shall should would could if unless when whenever until "
     "per dice roll rolls move moves movement moved range ranges inch inches shoot "
     "shoots shooting melee combat hit hits score scores saves modifier modifiers "
     "defence defense strength stats factor factors speed cost costs equals beats "
     "lost lose loses losing losses casualties killed destroyed routed fled captured "
     "charged charges attacked attacks fight fights fought retreated retreats "
     "sale postage saving throws basing "
     "survived remained eliminated broke painted points pts value values attack example casualty survivors bought need needs not never"},
    {WordRole::Preposition, "in on at with under behind from near without led commanded supported backed "
                            "holding guarding arriving deployed each for to mit unter"},
    {WordRole::Measure, "point points pts pt ap turn turns hour hours minutes days years mm cm pdr pdrs "
                        "pounder pounders lb lbs hits sp divisions division brigades brigade battles wings "
                        "wing lines groups commands armies sides players games punkte pm am oclock comments "
                        "january february april june july august september october november december"},
    {WordRole::Figures, "figure figures fig figs model models miniatures minis men man strong rank ranks "
                        "deep crew figuren mann"},
    {WordRole::Total, "total totals totalling totaling altogether sum subtotal overall gesamt summe "
                      "insgesamt"},
    {WordRole::Vague, "some several few many lots about around approximately approx roughly or either "
                      "maybe perhaps possibly least most half pairs dozens hundred hundreds thousand "
                      "thousands twice double rest remainder same instead except minus less fewer oder"},
    {WordRole::Pronoun, "i im ive ill we weve you he she they"},
    {WordRole::Versus, "against versus vs while whilst whereas facing faced opposing opposed gegen"},
    {WordRole::Each, "each apiece both je"},
    {WordRole::Part, "including incl inc which whom them these those davon"},
    {WordRole::Leading, "led commanded under unter"},
    {WordRole::Abbreviation, "lt lgt hvy hv med md mtd st col gen maj capt cpt mr dr no nr regt rgt incl "
                             "inc approx vs vet irr reg arm inf cav art arty"},
    {WordRole::Colour, "red blue green yellow white black"},
    {WordRole::Numbered, "turn no nr number level grade rating"},
    {WordRole::Courtesy, "hi hello dear hey cheers regards thanks sincerely subject from to sent date cc "
                         "posted labels hallo"},
};

QStringList wordsIn(const char *words)
{
    return QString::fromLatin1(words).split(' ');
}

} // namespace

QString folded(QStringView word)
{
    QString text = word.toString().toCaseFolded();
    if (std::ranges::all_of(text, [](QChar letter) { return letter >= u'a' && letter <= u'z'; }))
        return text;
    text = text.normalized(QString::NormalizationForm_KD);
    text.removeIf([](QChar letter) { return !letter.isLetterOrNumber(); });
    return text;
}

QString stemOf(const QString &word)
{
    static const QHash<QString, QString> abbreviations{{"lt", "light"},
                                                       {"first", "nth"},
                                                       {"second", "nth"},
                                                       {"third", "nth"},
                                                       {"fourth", "nth"},
                                                       {"lgt", "light"},
                                                       {"kt", "knight"},
                                                       {"bw", "bow"},
                                                       {"hvy", "heavy"},
                                                       {"hv", "heavy"},
                                                       {"med", "medium"},
                                                       {"mtd", "mounted"},
                                                       {"inf", "infantry"},
                                                       {"cav", "cavalry"},
                                                       {"art", "artillery"},
                                                       {"arty", "artillery"},
                                                       {"xbow", "crossbow"},
                                                       {"xbowman", "crossbowman"},
                                                       {"armored", "armoured"},
                                                       {"armor", "armour"},
                                                       {"vet", "veteran"},
                                                       {"heroe", "hero"},
                                                       {"infantryman", "infantry"},
                                                       {"cavalryman", "cavalry"}};
    QString stem = word;
    if (stem.endsWith(u"men"))
        stem[stem.size() - 2] = u'a';
    else if (stem.size() > 5 && stem.endsWith(u"ies"))
        stem.replace(stem.size() - 3, 3, u'y');
    else if (stem.endsWith(u"xes"))
        stem.chop(2);
    else if (stem.size() > 2 && stem.endsWith(u's') && !stem.endsWith(u"ss"))
        stem.chop(1);
    return abbreviations.value(stem, stem);
}

WordRoles rolesOf(const QString &word)
{
    static const QHash<QString, WordRoles> roles = [] {
        QHash<QString, WordRoles> all;
        for (const WordGroup &group : wordGroups) {
            for (const QString &each : wordsIn(group.words))
                all[each] |= group.role;
        }
        return all;
    }();
    return roles.value(word);
}

std::optional<int> numberNamed(const QString &word)
{
    static const QHash<QString, int> numbers = [] {
        QHash<QString, int> all{{"none", 0},     {"nil", 0},    {"single", 1}, {"lone", 1},
                                {"solitary", 1}, {"pair", 2},   {"couple", 2}, {"brace", 2},
                                {"trio", 3},     {"dozen", 12}, {"zwolf", 12}};
        const auto addRun = [&](const char *words, int first, int step) {
            for (const QString &each : wordsIn(words))
                all.insert(each, std::exchange(first, first + step));
        };
        addRun("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
               "fifteen sixteen seventeen eighteen nineteen",
               0, 1);
        addRun("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10);
        addRun("zwei drei vier funf sechs sieben acht neun zehn", 2, 1);
        return all;
    }();
    const auto found = numbers.constFind(word);
    return found == numbers.cend() ? std::nullopt : std::optional(*found);
}

} // namespace vaward::lists
