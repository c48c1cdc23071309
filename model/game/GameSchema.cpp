#include "model/game/GameSchema.h"

namespace vaward {

using json::Of;
using json::optional;
using json::required;
using json::Schema;

Schema<Step> jsonSchema(Of<Step>)
{
    return {
        required("command", &Step::command),
        required("title", &Step::title),
        optional("explanation", &Step::explanation),
        {QLatin1String("effects"), true,
         [](const json::Node &node, Step &step) { step.effects = node.toArray(); },
         [](const Step &step, RulesPool *) { return step.effects; }},
    };
}

Schema<Game> jsonSchema(Of<Game>)
{
    return {
        required("id", &Game::id),
        required("name", &Game::name),
        required("scenario", &Game::scenario),
        required("seed", &Game::seed, {0, std::numeric_limits<int>::max()}),
        optional("steps", &Game::steps),
        optional("head", &Game::head, {0, 10'000'000}),
        optional("turn", &Game::turn, {1, 1'000'000}),
    };
}

} // namespace vaward
