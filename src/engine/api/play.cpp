#include "rollwise/play.hpp"

#include "engine/api/rules_access.hpp"
#include "engine/protocol.hpp"
#include "platform/table_cache.hpp"

namespace rollwise {
namespace {

using impl::CardRules;

Move public_move(const CardRules& rules, const impl::Move& move) {
  if (move.keep)
    return {.keep = move.keep->faces(), .announce = move.announce ? rules.boxes()[*move.announce].id : ""};
  return {{}, rules.boxes()[move.fill.box].id, move.fill.points, move.fill.extra};
}

impl::Position between_turns(const Position& position, const CardRules& rules) {
  std::vector<impl::Card::Item> items{{"extra", position.extra}};
  for (const auto& [box, points] : position.card) items.push_back({box, points});
  const impl::Position card = impl::Card(rules, items).position();
  return position.saved ? with_throws_in_hand(rules, card, *position.saved) : card;
}

impl::AdviceRequest request_of(const Position& position, const CardRules& rules) {
  impl::AdviceRequest request(rules);
  request.position = between_turns(position, rules);
  request.in_hand.roll = rules.hands().roll_of(position.roll);
  const impl::CardState& state = request.position.state;
  const int rolls_left = position.rolls_left == all_rerolls ? rules.throws(state) - 1 : position.rolls_left;
  request.in_hand.rolls_left = rolls_left;
  request.in_hand.call =
      position.announced.empty()
          ? rules.call_on_throw(state, rolls_left, position.by_hand && rules.fills_by_hand())
          : impl::Call::announced(rules.find_announced(position.announced));
  return request;
}

impl::Job job_of(const Settings& settings) {
  if (settings.threads < 0 || settings.threads > impl::max_threads)
    impl::fail("key.not-a-number", "threads", 0, impl::max_threads, "");
  impl::Job job = job_on_every_core();
  if (settings.threads > 0) job.threads = settings.threads;
  if (settings.max_memory > 0) job.max_memory = settings.max_memory;
  if (settings.cache) impl::use_user_cache(job);
  return job;
}

std::vector<Option> public_options(const impl::Advice& advice) {
  std::vector<Option> options;
  options.reserve(advice.options.size());
  for (const impl::Option& option : advice.options)
    options.push_back({public_move(advice.rules.card(), option.move), option.expected, option.loss,
                       option.chance, advice.error == 0});
  return options;
}

const impl::Card& card_of(const impl::CardGame& game, int player) {
  if (player < 0 || player >= game.player_count()) impl::fail("game.no-such-player", player);
  return game.card(player);
}

impl::Match card_game(impl::Game game) {
  impl::Match match = impl::match_of(std::move(game));
  match.identify();
  return match;
}

}  // namespace

std::vector<Move> legal_moves(const Position& position, const Rules& rules) {
  const CardRules& game = RulesAccess::of(rules).card();
  const impl::AdviceRequest question = request_of(position, game);
  std::vector<Move> moves;
  if (question.position.state.is_full()) return moves;
  for (const impl::Move& move : impl::legal_moves(game, question.position.state, question.in_hand,
                                                  game.hands().keeps(question.in_hand.roll)))
    moves.push_back(public_move(game, move));
  return moves;
}

struct Match::State {
  impl::Match match;
};

Match::Match(std::unique_ptr<State> state) : state_(std::move(state)) {}
Match::Match(const Match& other) : state_(std::make_unique<State>(*other.state_)) {}
Match::~Match() = default;

Match& Match::operator=(const Match& other) {
  if (this != &other) *state_ = *other.state_;
  return *this;
}

const std::string& Match::id() const {
  return state_->match.header().id;
}

std::string Match::record() const {
  return state_->match.record();
}

bool Match::is_over() const {
  return state_->match.is_over();
}

int Match::player_to_move() const {
  return state_->match.game().player_to_move();
}

int Match::total(int player) const {
  return card_of(state_->match.game(), player).total();
}

Position Match::position(int player) const {
  const impl::CardGame& game = state_->match.game();
  const impl::Card& card = card_of(game, player);
  Position position{.extra = card.extras(), .rolls_left = 0};
  if (game.rules().has_throws_in_hand()) position.saved = card.state().saved;
  for (int box = 0; box < game.rules().box_count(); ++box) {
    if (const auto points = card.points(box)) position.card[game.rules().boxes()[box].id] = *points;
  }
  if (player == game.player_to_move() && game.phase() == impl::CardGame::Phase::decision) {
    position.roll = game.rules().hands().dice(game.roll()).faces();
    position.rolls_left = game.rolls_left();
    if (game.call().is_made()) position.announced = game.rules().boxes()[game.call().box].id;
    position.by_hand = game.call().status == impl::Call::Status::by_hand;
  }
  return position;
}

void Match::throw_dice(const Roll& roll) {
  const impl::Hands& hands = state_->match.game().rules().hands();
  state_->match.apply(
      std::vector<impl::CardMove>{roll.empty() ? impl::Throw() : impl::Throw{hands.roll_of(roll)}});
}

void Match::apply(const Move& move) {
  const CardRules& rules = state_->match.game().rules();
  std::vector<impl::CardMove> typed;
  if (!move.announce.empty()) typed.emplace_back(impl::Announce{rules.find_announced(move.announce)});
  typed.push_back(move.box.empty()
                      ? impl::CardMove(impl::Keep{impl::dice_of(move.keep, rules.hands().kind())})
                      : impl::Entered{rules.find_box(move.box)});
  state_->match.apply(typed);
}

void Match::correct(int turn, const std::string& box, const Roll& roll) {
  const impl::CardGame& game = state_->match.game();
  if (turn < 0 || turn >= std::ssize(game.turns())) impl::fail("game.no-such-entry", turn + 1);
  impl::Turn old = game.turns()[turn];
  if (!roll.empty()) {
    old.rolls.resize(std::max<std::size_t>(old.rolls.size(), 1));
    old.rolls.back() = game.rules().hands().roll_of(roll);
  }
  std::vector<impl::CardMove> moves;
  for (std::size_t i = 0; i < old.rolls.size(); ++i) {
    if (i > 0) moves.emplace_back(impl::Keep{old.keeps[i - 1]});
    moves.emplace_back(impl::Throw{old.rolls[i], old.is_final_only, old.stopped_on});
  }
  const int filled = game.rules().find_box(box);
  if (game.rules().needs_call(filled) && moves.size() > 1)
    moves.insert(moves.begin() + 1, impl::Announce{filled});
  moves.emplace_back(impl::Entered{filled});
  state_->match.correct(turn, moves);
}

void Match::advance_bots() {
  state_->match.advance_bots();
}

std::string Match::undo() {
  return impl::Language::english()(state_->match.undo().text);
}

std::string Match::redo() {
  return impl::Language::english()(state_->match.redo().text);
}

std::vector<double> Match::chances() const {
  return state_->match.standing().value_or(impl::Standing()).chances;
}

std::vector<PlayerReview> Match::review() const {
  const impl::Review review = state_->match.review();
  const CardRules& rules = review.game.rules();
  std::vector<PlayerReview> players;
  players.reserve(review.findings.players.size());
  for (const impl::PlayerReview& player : review.findings.players)
    players.push_back(
        {player.name, player.par, player.luck, player.errors, player.other, {}, review.findings.error == 0});
  for (const impl::ReviewStep& step : review.findings.steps) {
    if (!step.decision || !step.roll) continue;
    players[step.player].decisions.push_back({step.round, rules.hands().dice(*step.roll).faces(),
                                              public_move(rules, step.decision->made),
                                              public_move(rules, step.decision->best), step.decision->loss});
  }
  return players;
}

struct Engine::State {
  impl::Engine engine;
};

Engine::Engine() : Engine(Settings()) {}

Engine::Engine(const Settings& settings)
    : state_(std::make_shared<const State>(State{settings.exact ? impl::Engine(job_of(settings)).exactly()
                                                                : impl::Engine(job_of(settings))})) {}

std::string Engine::ask(std::string_view request) const {
  return impl::answer_request(state_->engine, request);
}

std::vector<Option> Engine::advise(const Position& position, const Rules& rules, const Goal& goal) const {
  const impl::RuleSet& rule_set = RulesAccess::of(rules);
  impl::AdviceRequest request = request_of(position, rule_set.card());
  request.target = goal.target;
  if (goal.opponent) request.opponents.push_back(between_turns(*goal.opponent, rule_set.card()));
  if (goal.opponent_total)
    request.opponents.push_back(finished_position(rule_set.card(), *goal.opponent_total));
  if (!goal.level.empty()) request.level = impl::level_named(goal.level);
  return public_options(state_->engine.advise(rule_set, request));
}

std::vector<Option> Engine::advise_duel(const Position& player, const Position& opponent,
                                        const Rules& rules) const {
  const impl::RuleSet& rule_set = RulesAccess::of(rules);
  impl::AdviceRequest request = request_of(player, rule_set.card());
  request.opponents = {between_turns(opponent, rule_set.card())};
  request.basis = impl::Basis::exact;
  return public_options(state_->engine.advise(rule_set, request));
}

double Engine::duel_chance(const Position& player, const Position& opponent, const Rules& rules) const {
  const impl::RuleSet& rule_set = RulesAccess::of(rules);
  const impl::Duel duel{{between_turns(player, rule_set.card()), between_turns(opponent, rule_set.card())}};
  return state_->engine.duel({rule_set, duel}).chance;
}

Match Engine::start(const MatchSetup& setup) const {
  impl::GameHeader header{RulesAccess::of(setup.rules), setup.players, setup.bots, setup.seed};
  header.level = impl::level_named(setup.level);
  impl::Game game = state_->engine.start(std::move(header));
  return Match(std::make_unique<Match::State>(Match::State{card_game(std::move(game))}));
}

Match Engine::open(const std::string& record) const {
  impl::Game game = state_->engine.open(impl::TextInput::from_text("<record>", record));
  return Match(std::make_unique<Match::State>(Match::State{card_game(std::move(game))}));
}

}  // namespace rollwise
