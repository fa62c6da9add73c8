#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/allowance.hpp"
#include "server/live_game.hpp"
#include "server/notes.hpp"
#include "server/store.hpp"

namespace rollwise::impl::server {

// Holds what all the rooms of a server share.
struct House {
  Store& store;
  Engines engines;
  std::string lan_link;  // This is the server's address for other phones, if it has one.
  Allowances codes{wrong_codes};
  Allowances rooms{new_rooms};
};

// One connection to a room.
struct Guest {
  std::string address;
  std::function<void(std::string)> send;
  const Language* language = &Language::english();
  Phone phone;
  int captain_of = 0;
};

// One game, or one party, under one code. docs/live.md describes its messages. One thread at a time may use
// it.
//
// Game 0 is the one that the server referees: the room's only game, or a party's final. A party's tables are
// numbered from 1, and each is refereed by its captain's phone.
class Room {
 public:
  Room(House& house, std::string code) : house_(house), code_(std::move(code)) {}

  // Answers one message. Every failure is an answer, and changes nothing. Unless it `may_work`, the
  // answer is that the guest asks too much.
  void receive(Guest& guest, std::string_view message, bool may_work = true);
  void leave(const Guest& guest) { std::erase(guests_, &guest); }

  struct BotTurn {
    Game game;
    int revision;
    std::string address;  // This address pays for the work.
  };
  // Gives a copy of the game if a bot is to move and somebody is there to see it.
  [[nodiscard]] std::optional<BotTurn> bot_turn() const;
  // Takes the copy back with the bot's move, unless the game has changed meanwhile.
  void take_bot_move(BotTurn moved);
  void tell_all(const Failure& error) const;

 private:
  struct Party {
    std::string rules_json;
    RuleSet rules;
    std::vector<std::string> tables;
    std::vector<std::string> captains;     // These are the hashes of their tokens.
    std::vector<std::string> past_finals;  // These are records, kept in case their champions come back.
  };

  // Holds one request while it is answered.
  struct Call {
    Guest& guest;
    const JsonValue& request;
    JsonWriter& answer;
    std::string key;  // It is the same when a request with an `id` is sent again.
  };

  // Gathers what a request changes, to be saved as one.
  struct Update {
    std::map<int, std::optional<LiveGame>> games;  // Only a final can cease to be.
    Message note;
    std::string phone;
    Parts parts;
  };

  void answer(const Call& call, const std::string& op);
  void load();
  void commit(Update update);
  void send_game(int number, std::span<Guest* const> guests) const;
  [[nodiscard]] const LiveGame& refereed() const;

  void create(const Call& call);
  void open(const Call& call);
  // Says whether the token of this hash is the host's, a player's or a captain's.
  [[nodiscard]] bool has_right(const std::string& hash) const;
  void admit(const Call& call, const std::string& token);

  // room_play.cpp has these.
  void edit(const Call& call);
  void sit(const Call& call);
  void free_seat(const Call& call);
  void agree(const Call& call);
  void commit(const Call& call, LiveGame next, const Message& note);

  // room_party.cpp has these.
  static Party read_party(const JsonValue& object);
  void put_table(const Call& call);
  [[nodiscard]] Event event_with(int number, const Game* game) const;
  void follow_champions(const Event& after, Update& update, std::vector<std::string>& past_finals) const;

  House& house_;
  std::string code_;
  std::string host_;  // This is the hash of the host's token. It is empty until the room is loaded or made.
  std::optional<Party> party_;
  std::map<int, LiveGame> games_;
  int last_revision_ = 0;  // A final comes and goes, and the revisions of game 0 must still only grow.
  Notes notes_;
  std::vector<Guest*> guests_;
};

}  // namespace rollwise::impl::server
