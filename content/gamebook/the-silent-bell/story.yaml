adventures:
  - id: the-silent-bell
    name: The Silent Bell
    art: art/island.svg
    introduction: >-
      On every foggy night for two hundred years, the bell on Orrin's Rock has told the boats of
      Saltmarrow where the reef is. Tonight the fog is the thickest that you have known, eleven boats are
      out, and your sister is in one of them. The bell has not rung since dusk.


      You are the ferryman's apprentice. Between you and the Rock lies a mile of sand, which the sea has
      lent you for a few hours.
    carry: 3
    starts: [1]
    entries:
      # Saltmarrow

      - number: 1
        story: >-
          Half the village stands on the quay, listening to nothing. Reeve Maddock moves among them in his
          good coat, saying that the keeper has surely overslept, and that nobody is to risk the sands in
          this. Then he turns up his collar and is gone.


          You wait until the others are looking out to sea, and take a lantern from its hook.
        do: Turn to 54.

      - number: 54
        story: >-
          The lane runs down between shuttered houses to the slip. Far out, the tide is at its lowest.
          Whatever you stop for, you will pay for later.
        options:
          - {prompt: Look in the ferry shed., once: true, do: Lose 1 Time. Turn to 23.}
          - {prompt: "Knock for old Nan Pellow, who used to rake cockles.", once: true, do: Lose 1 Time. Turn to 58.}
          - {prompt: See why a light is moving in the reeve's yard., once: true, do: Lose 1 Time. Turn to 19.}
          - {prompt: Go down to the sands., do: Turn to 47.}

      - number: 23
        story: >-
          The ferry lies on her side in the mud, no use to anyone until the water comes. But you know the
          shed by touch, and your master is not here to say no.
        options:
          - {prompt: Take the rope and the boathook., do: Gain the Rope and the Boathook. Turn to 54.}
          - {prompt: Take the rope and the caulking hammer., do: Gain the Rope and the Hammer. Turn to 54.}

      - number: 58
        story: >-
          Nan Pellow has the door open before you knock. "Somebody had to," she says. "I hoped it would be
          somebody taller." She pushes a smoked eel into your hand. "Now, will you listen to an old woman,
          or are you in a hurry?"
        do: Gain the Smoked Eel.
        options:
          - {prompt: Listen., do: Turn to 57.}
          - {prompt: Thank her and run straight for the sands., do: Gain 1 Time. Turn to 47.}

      - number: 57
        story: >-
          "The safe way is marked with withies. True ones are weedy to the height of your knee, for they
          have stood there since spring. And if you meet a seal, be civil. My grandmother married one."
          She thinks. "Or it was a man from Porthenys. Be civil anyway."
        do: Gain the codeword Heron. Turn to 54.

      - number: 19
        story: >-
          Behind the reeve's wall, three carts stand ready with their wheels bound in sacking. They are
          empty. His groom is nailing a list to the nearest, and a mastiff lies across the gateway with
          one eye open.
        options:
          - {prompt: Throw the dog your supper., if: You have the Smoked Eel., do: Lose the Smoked Eel. Turn to 24.}
          - prompt: Creep along the top of the wall.
            do: "Roll 2d6 against your Skill: if you pass, turn to 24; if you fail, turn to 62."
          - {prompt: Leave it., do: Turn to 54.}

      - number: 24
        story: >-
          When the groom goes in, you read the list. It names all eleven boats, with what each will be
          carrying, and under them the brig *Constance*, due tonight with brandy. It is in Maddock's own
          neat hand, and it is headed *Salvage*. It is dated yesterday.
        do: Gain the codeword Tallow. Turn to 46.

      - number: 62
        story: >-
          A slate turns under your foot. The mastiff does not bark; it has been taught better than that.
          You leave by the way you came, without part of your trousers and some of what was in them.
        do: Lose 2 Stamina. Turn to 54.

      - number: 46
        story: >-
          From the same nail hangs a key as long as your hand, with a little bell cut in its bow. There
          are meant to be two such keys in the world, and the keeper to have both.
        do: Gain the Iron Key. Turn to 54.

      # The sands

      - number: 47
        art: art/withies.svg
        story: >-
          Twenty steps from the slip, the village is gone. There is only ribbed sand, and a withy standing
          at the edge of your light, and then another. At the ninth, the line divides. One branch bears
          left, towards a yellow glow high in the fog. The other bears right, into nothing at all.
        do: Lose 1 Time.
        options:
          - {prompt: Kneel and look at the withies., if: You have the codeword Heron., do: Turn to 15.}
          - {prompt: "Go left, towards the light.", do: Turn to 3.}
          - {prompt: "Go right, into the dark.", do: Turn to 45.}

      - number: 15
        story: >-
          The withies on the left are clean and green, and still weep sap where they were cut. Somebody
          planted them today. You pull up the first three and throw them as far as you can, and then take
          the weedy line at a run.
        do: Gain 1 Time. Turn to 45.

      - number: 3
        story: >-
          The sand grows smooth, and then shiny, and then it shivers a yard ahead of each step. You have
          just understood why when it takes you to the thighs.
        options:
          - {prompt: Lay the boathook flat and climb along it., if: You have the Boathook., do: Turn to 10.}
          - {prompt: Lie back and spread your arms., do: Lose 1 Time. Turn to 10.}
          - prompt: Struggle for the last withy.
            do: "Roll 2d6 against your Skill: if you pass, turn to 10; if you fail, turn to 25."

      - number: 10
        story: >-
          The sand lets go of you an inch at a time, with a noise like a kiss. You crawl until the ground
          stays still. Ahead are the black ribs of a ship; somewhere to the right, water is running.
        options:
          - {prompt: Make for the wreck., do: Turn to 22.}
          - {prompt: Make for the water., do: Turn to 45.}

      - number: 25
        story: Now it has you to the ribs, and each breath that you let out is one that it will not give back.
        do: Lose 2 Stamina.
        options:
          - {prompt: "Be still, at last.", do: Lose 1 Time. Turn to 10.}
          - prompt: Make one great heave.
            do: "Roll a die: on 1-2, turn to 37; on 3-6, turn to 10."

      - number: 37
        story: >-
          It is quite gentle, in the end. Your lantern stands upright on the sand for an hour afterwards,
          and is seen from the quay, and gives them hope.
        do: You have lost.

      - number: 45
        story: >-
          Somebody is crying in the fog. You follow the sound to a row of stake nets, and find a young
          grey seal wound so tightly in the mesh that it has cut her neck. She stops crying and looks at
          you.
        options:
          - {prompt: Work her free., do: Lose 1 Time. Turn to 38.}
          - {prompt: Tear the net off its stakes., if: You have the Boathook., do: Turn to 38.}
          - {prompt: There are forty people in those boats. Go on., do: Turn to 31.}

      - number: 38
        story: >-
          You beg her pardon as you do it, feeling a fool. When the last strand parts she does not flee,
          but smells your sleeve for a long moment, as if learning it. Then she humps away into the dark.
        do: Gain the codeword Selkie. Turn to 31.

      - number: 31
        story: >-
          The Gut never empties. It lies across your way, ten yards wide and black as a slate, and the
          straws on it have stopped going out and begun to come in. A mooring post stands on the far side.
          Upstream, where it is shallower, lies the wreck of the *Patience*.
        options:
          - {prompt: Throw a loop over the post., if: You have the Rope., do: Turn to 51.}
          - prompt: Wade.
            do: "Roll 2d6 against your Skill: if you pass, lose 1 Stamina, then turn to 51; if you fail, turn to 33."
          - {prompt: Go round by the wreck., do: Lose 1 Time. Turn to 22.}

      - number: 33
        story: >-
          The bottom drops away. The cold shuts on your chest like a door, and the current rolls you over
          until you do not know which way the air is.
        do: If you have the codeword Selkie, turn to 48; otherwise, turn to 28.

      - number: 28
        story: >-
          You come ashore a long way down, on your hands and knees, and give the sea back what you have
          swallowed of it. It keeps your lantern.
        do: Lose 3 Stamina. Lose the Lantern. Lose 1 Time. Turn to 51.

      - number: 48
        story: >-
          Something broad and warm comes up beneath your arm. You are carried across the current as a
          parcel is carried across a street, and put down on the farther side with your lantern still
          held over your head.
        do: Turn to 51.

      - number: 22
        story: >-
          The *Patience* came ashore nine years ago, on the last night that the bell failed. That was the
          winter when the reeve built his new stables. Her stern cabin is whole, and there are fresh
          footprints going in and out.
        options:
          - {prompt: Go in., do: Turn to 9.}
          - {prompt: Cross the Gut by her fallen mast., do: Turn to 51.}

      - number: 9
        story: >-
          It is a storeroom: tarpaulins, crowbars, flasks of lamp oil. A man with a bandaged hand sits
          among them, eating an onion. "You're not Jory," he says, and reaches for a crowbar.
        options:
          - {prompt: '"Maddock wants you at the carts. Now."', if: You have the codeword Tallow., do: Turn to 18.}
          - {prompt: Stand your ground., do: "Fight the storeman (Skill 5, Stamina 4, damage 2). Turn to 18."}
          - {prompt: Run for the mast., do: Lose 1 Stamina. Turn to 51.}

      - number: 18
        story: >-
          He blunders off towards the shore, swearing. You help yourself to a flask of oil and a coil of
          line, and, after a moment's thought, to the rest of the onion.
        do: Gain the Oil Flask. Gain 1 Stamina. If you do not have the Rope, gain the Rope. Turn to 51.

      # The Rock

      - number: 51
        story: >-
          Weed, then limpets, then grass: Orrin's Rock. Above you is the old priory, with its tower quite
          dark. The yellow glow is not on the tower at all. It is away to the left, on Gallows Point, just
          where a tired helmsman would look for the harbour lamp.
        do: Lose 1 Time.
        options:
          - {prompt: Go out to the Point., do: Lose 1 Time. Turn to 20.}
          - {prompt: Climb the path to the priory gate., do: Turn to 17.}
          - {prompt: Try the sea cave that runs under the priory., do: Turn to 6.}

      - number: 20
        art: art/lamp.svg
        story: >-
          A ship's lamp hangs from the old gibbet, with a polished pan behind it. Below, the reef is
          beginning to mutter. The lamp is tended by Jory Tregear, who is eleven years old and has a
          pistol much too large for him. He has been crying.
        options:
          - {prompt: "\"Jory, your father's boat is on Maddock's list.\"", if: You have the codeword Tallow., do: Turn to 29.}
          - {prompt: Ask when he last ate., if: You have the Smoked Eel., do: Lose the Smoked Eel. Turn to 29.}
          - {prompt: Reach up from behind the rocks and unhook the lamp., if: You have the Boathook., do: Turn to 16.}
          - prompt: Rush him.
            do: "Roll 2d6 against your Skill: if you pass, turn to 16; if you fail, turn to 43."

      - number: 29
        story: >-
          It all comes out at once. "He said it was only for the brig. He said ours would know better." He
          blows out the lamp himself, and wipes his nose on the pistol. "They took the tongue out of the
          bell and put it down the well. I'll come. I can be useful."
        do: Gain the codeword Wren and the codeword Snuff. Turn to 26.

      - number: 43
        story: >-
          He shuts his eyes and pulls the trigger, and you are both astonished when it fires. Something
          like a hot wire is drawn along your side. By the time you are on your feet, he has dropped the
          pistol and fled.
        do: Lose 3 Stamina. Turn to 16.

      - number: 16
        story: >-
          The lamp goes end over end down the cliff, and the honest dark closes in. That will stop the
          boats from being led on to the reef. It will not stop them from finding it by themselves.
        do: Gain the codeword Snuff. Turn to 26.

      - number: 26
        story: >-
          A sheep track leads back along the cliff. It passes under the priory's north wall, where a yew
          leans over from the garden, and goes on round to the gate.
        options:
          - {prompt: Let Jory show you how he gets in., if: You have the codeword Wren., do: Turn to 65.}
          - {prompt: Get a line over the yew., if: You have the Rope., do: Turn to 49.}
          - {prompt: Go on to the gate., do: Turn to 17.}

      - number: 65
        story: >-
          There is a drain behind the nettles, through which he has been stealing the keeper's
          gooseberries for years. It is much the quickest way, and having someone to be brave for steadies
          your hands.
        do: Gain 1 Time. Gain 1 Skill. Turn to 50.

      - number: 49
        story: You go up the wall and down the yew, and pull the rope after you. Nobody has heard a thing.
        do: Turn to 50.

      - number: 17
        story: >-
          The great gate stands open, and Big Denzil the carter stands in it, which comes to the same as
          its being shut. A few yards along the wall is a postern, with a little bell carved over the lock.
        options:
          - {prompt: Unlock the postern., if: {has: {iron-key: 1}}, do: Turn to 60.}
          - {prompt: Tell him that his lamp has gone out., if: You have the codeword Snuff., do: Turn to 44.}
          - {prompt: Go for him., do: Turn to 5.}
          - {prompt: Go back down and try the cave., do: Lose 1 Time. Turn to 6.}

      - number: 60
        story: The lock has been oiled, and lately. You are through before Denzil has finished his yawn.
        do: Turn to 50.

      - number: 44
        story: >-
          He looks towards the Point, and you watch the thought make its way across his face. "He'll skin
          me," says Denzil, and lumbers off into the fog without asking who you are.
        do: Turn to 50.

      - number: 5
        story: >-
          He is twice your weight, but he has stood in the cold for five hours, and you have rowed a ferry
          every day since you were ten.
        do: Fight Denzil (Skill 6, Stamina 6, damage 2). Turn to 50.

      - number: 6
        story: >-
          The monks brought their wine in this way. The floor is already awash, and each small wave goes a
          little farther in than the last. A few yards from the mouth it is perfectly dark.
        options:
          - {prompt: Hold up your light., if: You have the Lantern., do: Turn to 35.}
          - prompt: Feel your way.
            do: "Roll a die: on 1-3, turn to 2; on 4-6, lose 1 Time, then turn to 35."

      - number: 35
        story: >-
          The passage ends in a round pool, under a round shaft with iron rungs. You are at the bottom of
          the priory well. Something lies in the pool, as long as your leg and swollen at one end, and it
          has not been there long enough to rust. It is the clapper of the bell.
        options:
          - {prompt: "Heave it on to your back, and climb.", do: Gain the Clapper. Lose 2 Stamina. Turn to 50.}
          - {prompt: Tie it on and haul it up after you., if: You have the Rope., do: Gain the Clapper. Turn to 50.}
          - {prompt: Climb without it., do: Turn to 50.}

      - number: 2
        story: >-
          You put your hand into a crevice, and the conger that lives there takes it as a gift.
        do: Fight the conger (Skill 6, Stamina 4, damage 1). Turn to 12.

      - number: 12
        story: >-
          It lets go at last, and pours itself away between your knees. You flounder on, until a faint
          greyness comes down from above and there are shapes again.
        do: Turn to 35.

      # The priory

      - number: 50
        story: >-
          Fog fills the cloister like milk in a dish. In the middle is the well. On one side is the
          keeper's lodging, with its door wedged shut from outside; on another, the lean-to where she does
          her repairs. In the corner is the foot of the tower.
        options:
          - {prompt: Open the lodging., once: true, do: Lose 1 Time. Turn to 27.}
          - {prompt: Search the lean-to., once: true, do: Lose 1 Time. Turn to 55.}
          - {prompt: Look down the well., once: true, if: You do not have the Clapper., do: Turn to 36.}
          - {prompt: Sit down and eat., if: You have the Smoked Eel., do: Lose the Smoked Eel. Gain 4 Stamina. Turn to 50.}
          - {prompt: Go up the tower., do: Turn to 21.}

      - number: 27
        story: >-
          Keeper Annis is tied to her own chair, with a lump on her forehead and a look that would strip
          paint. "Maddock," she says, as soon as the gag is out. "I gave him *tea*." She tries to stand,
          and finds that she cannot.
        do: Gain the codeword Tallow and the codeword Ember.
        options:
          - {prompt: Ask her about the bell., do: Turn to 40.}
          - {prompt: Ask her about Maddock., do: Turn to 4.}

      - number: 40
        story: >-
          "The clapper's down the well. A hammer will get a noise out of her, but it won't carry like her
          own voice, not if they've a lamp to steer by. And miss out the thirteenth stair." She nods at a
          bottle. "Take a pull of that before you go."
        do: Gain 3 Stamina. Turn to 50.

      - number: 4
        story: >-
          "He's up there now, with a sword that he bought to be painted in. He's blind on the left side,
          and too vain to let it be known. Keep to your right. And miss out the thirteenth stair."
        do: Gain 1 Skill. Turn to 50.

      - number: 55
        story: >-
          They have been here before you, and thrown everything about. Under the wreck of the bench you
          find a hammer, and behind the door a flask of oil that did not break.
        do: If you do not have the Hammer, gain the Hammer. If you do not have the Oil Flask, gain the Oil Flask. Turn to 50.

      - number: 36
        story: >-
          The windlass has been stripped of its chain, and the rim is freshly chipped. Iron rungs go down
          the shaft. Far below, the sea is coming in, and washing over something that gleams.
        options:
          - {prompt: Send Jory down on a line., if: You have the Rope and the codeword Wren., do: Turn to 7.}
          - prompt: Climb down yourself.
            do: "Lose 1 Time. Roll 2d6 against your Skill: if you pass, turn to 7; if you fail, turn to 11."
          - {prompt: Leave it., do: Turn to 50.}

      - number: 7
        story: >-
          It comes up streaming, and rings softly against the rim, as though clearing its throat: three
          stone of black iron, with the pin still in its eye.
        do: Gain the Clapper. Turn to 50.

      - number: 11
        story: >-
          A rung comes away in your hand, and you arrive at the bottom sooner than you meant to. Since you
          are there, you do what you came for. The climb back is very long.
        do: Lose 3 Stamina. Turn to 7.

      # The tower

      - number: 21
        story: >-
          The stair winds up inside the wall, with a rope for a rail. The steps are of wood, and were old
          when Nan Pellow was christened.
        do: If you have the codeword Ember, turn to 8; otherwise, turn to 64.

      - number: 64
        story: The thirteenth is not there.
        do: "Roll a die: on 1-2, lose 3 Stamina; on 3-5, lose 1 Stamina; on 6, nothing happens. Turn to 8."

      - number: 8
        art: art/bell.svg
        story: >-
          The bell hangs in the middle of the air, as wide as a haycock, beaded with fog. Reeve Maddock is
          sitting under it on a camp stool. He closes his watch.


          "The ferry child," he says. "How enterprising. Do you know what this village earns in a year?
          I do. By morning it can be rich, and it need only have been unlucky. There would be a share for
          you." He has drawn his sword, but politely.
        do: Lose 1 Time.
        options:
          - {prompt: Ask how large a share., do: Turn to 66.}
          - prompt: Tell him that his lamp is out and the keeper is loose.
            if: You have the codeword Snuff and the codeword Ember.
            do: Turn to 41.
          - {prompt: Break your flask on the boards at his feet., if: You have the Oil Flask., do: Lose the Oil Flask. Turn to 42.}
          - {prompt: Say your sister's name and go for him., do: Turn to 32.}

      - number: 66
        story: >-
          "A twentieth," says Maddock. "A boat of your own. You need do nothing whatever; that is the
          beauty of it." He lowers the point, and moves along to make room for you at the window.
        options:
          - {prompt: Stand at the window., do: Turn to 52.}
          - prompt: "Come close, and kick the stool into his shins."
            do: "Roll 2d6 against your Skill: if you pass, turn to 42; if you fail, lose 2 Stamina, then turn to 32."

      - number: 52
        story: >-
          It makes less noise than you expected. You get your boat, and she is a good one, and you keep
          her beautifully. You never take her out in fog. On such nights you go a long way inland, to
          where nobody has a bell.
        do: Your adventure ends here.

      - number: 41
        story: >-
          He goes to the window and looks for the glow on the Point. You see him do the sum: no wreck, and
          a witness. "There has been a misunderstanding," he says. He walks past you and starts down, very
          upright. You count, and at thirteen from the bottom there is a crash.
        do: Turn to 53.

      - number: 42
        story: >-
          His feet go from under him, and his head meets the lip of the bell, which says *hum*. He gets up
          again, but he is holding the sword as if somebody had asked him to mind it.
        do: Fight Maddock (Skill 5, Stamina 4, damage 2). Turn to 63.

      - number: 32
        story: He has had lessons. You have had none, and so do nothing that he has been taught to expect.
        do: Fight Maddock (Skill 7, Stamina 6, damage 2). Turn to 63.

      - number: 63
        story: >-
          The sword goes out between the louvres, and is a long time landing. Maddock sits down against
          the wall and begins to explain that he has always had the village at heart. You stop listening.
        do: Turn to 53.

      - number: 53
        story: >-
          Out in the fog, and horribly near, somebody is calling a sounding. You know the voice. You duck
          under the rim of the bell and look up at the empty staple.
        options:
          - {prompt: Hang the clapper., if: You have the Clapper., do: Turn to 13.}
          - {prompt: Use the hammer., if: You have the Hammer., do: Turn to 14.}
          - {prompt: Beat on it with whatever comes to hand., do: Turn to 39.}

      - number: 13
        story: >-
          You get your shoulder under it, and the pin goes home at the third try. Then you take the bell
          rope in both hands and jump.


          You have heard it all your life, but never from inside. It is less a sound than a kind of
          weather.
        do: If you have the codeword Snuff, turn to 67; otherwise, turn to 34.

      - number: 14
        story: >-
          You swing with both hands. The bell gives a flat, cross shout, not half its proper voice, and
          the shock goes up to your teeth. You swing again, and keep on.
        do: If you have the codeword Snuff, turn to 34; otherwise, turn to 56.

      - number: 39
        story: >-
          You use the camp stool until it breaks, and then a leg of the stool, and then your fists. The
          bell murmurs. You doubt that it could be heard in the cloister.
        do: If you have the codeword Selkie and the codeword Snuff, turn to 30; otherwise, turn to 61.

      - number: 56
        story: >-
          Some of them hear it. But a thin noise on one hand is not much to set against a good bright lamp
          on the other, and they have only moments to choose.
        do: If you have the codeword Selkie, turn to 30; otherwise, turn to 59.

      - number: 34
        story: >-
          There is a shout, and a great slatting of canvas, and one after another you hear them go about.
          The last is too late, and leaves her keel on the reef; but the next boat has her crew out of the
          water before they are wet through.


          Ten boats come home, and all forty people. Your sister says that you took your time. Then she
          holds on to you so hard that it hurts for a week.
        do: You have won.

      - number: 67
        story: >-
          With no false light to argue, the bell has it all its own way. Eleven helms go over together,
          and a brig's behind them. You ring until the sun is up and the fog is only a dampness on the
          grass, and somebody has to open your fingers for you.


          The village needs a new reeve, and before long the keeper will need an apprentice. She says that
          you will do, if you can learn to come in by the door.
        do: You have won.

      - number: 30
        story: >-
          Then, from the reef itself, a voice takes up the note. Another joins it, and another, until
          every rock has its singer and the whole shape of the danger is drawn in sound upon the dark. No
          helmsman living would steer towards that.


          All the boats come home. The men say that they never knew seals to carry on so. Nan Pellow says
          nothing, but she looks at you, and sets an extra place.
        do: You have won.

      - number: 61
        story: >-
          You are still beating on it when the first one strikes. Afterwards everyone says that you did
          all that could be done, and more than anyone else did. They say it for years.
        do: You have lost.

      - number: 59
        story: >-
          Six boats trust the bell, and five the lamp. Your sister's is among the six. Maddock is tried at
          the spring assizes, and you are thanked by the judge; but Saltmarrow is a quiet place now, and
          there are doors that you go the long way round to avoid.
        do: Your adventure ends here.
