# For each card that a player may choose, a scene in which it is the best choice.
# wayshielders_worth.py plays them.

# Cleric
Cleric: Foe attacks Friend
Rebuke: Foe as tollkeeper; Hero uses Foe; Foe hunts Friend
Dread Word: Foe as drowned_porter; Hero uses Foe; Foe attacks Friend
Glare: Foe as bell_warden; Other as bell_warden; Hero uses Foe; Foe attacks Friend; Other attacks Hero
Beacon: Foe as auditor; Foe stands; Hero uses Foe; Foe hunts Friend
Lay On Hands: Hero explores; Hero uses Friend
Absolution: Friend is weakened; Friend is blinded; Hero uses Friend; Friend attacks Foe
Litany: Other becomes hireling; Other bleeds 10; Friend takes 14; Other takes 14; Hero uses Friend
Full Chorus: Hero uses Friend; Foe attacks Friend
Smite: Hero uses Foe
Just Reward: Foe bleeds 5; Hero uses Foe
Turn the Dead: Foe as drowned_porter; Other as drowned_porter; Hero uses
Turn the Made: Foe as bell_warden; Other as bell_warden; Hero uses
Sanctuary: Foe stands; Hero plays defend; Foe hunts Friend
Hallowed Ground: Foe as auditor; Foe stands; Hero plays defend; Foe hunts Friend
Vigil: Hero explores; Hero bleeds 20; Hero has rations; Hero plays rest
Waking Prayer: Hero explores; Hero counts 1; Hero plays rest
Take the Wound: Friend bleeds 1; Foe attacks Friend
Shared Burden: Friend bleeds 1; Foe attacks Friend

# Dwarf
Dwarf: Foe plays shield_bash; Other attacks Hero
Kneecapper: Foe as tollkeeper; Hero uses Foe; Friend plays step_out
Timber: Foe becomes large; Hero uses Foe; Friend attacks Foe
Stone Stare: Foe stands; Hero uses Foe; Foe hunts Friend
Not a Sound: Foe as bell_warden; Foe stands; Hero uses Foe; Foe starts
Deep Brew: Hero explores; Hero uses Friend
The Good Barrel: Hero uses Friend; Friend is weakened; Friend attacks Foe
Hammer Out the Dents: Friend bleeds 20; Foe as tollkeeper; Foe stands; Other stands; Hero uses Friend; Foe hunts Friend
Double Rivets: Hero uses Friend; Foe attacks Friend
Grudge: Foe attacks Hero; Hero uses Foe
The Long List: Foe attacks Friend; Hero uses Foe
Bring Down the Roof: Hero stands; Friend stands; Hero uses Foe
Anvil Stance: Hero uses Foe; Foe attacks Hero
Broad Back: Hero uses Foe; Foe attacks Friend
Too Stubborn: Hero bleeds 3; Foe attacks Hero
And Another Thing: Hero bleeds 3; Foe attacks Hero

# Elf
Elf: Hero rolls 8; Hero attacks Foe
Thistledown Cut: Foe as bell_warden; Hero uses Foe; Friend attacks Foe
Both Ways: Foe as bell_warden; Hero counts 1; Hero uses Foe; Friend attacks Foe
Mocking Rhyme: Hero stands; Hero uses Foe; Foe hunts Friend
Last Line: Hero stands; Hero uses Foe; Foe misses Hero; Foe stands; Foe hunts Hero
Remembered Summer: Hero counts 4; Friend takes 10; Hero uses Friend; Friend attacks Foe
Long Evening: Hero counts 4; Hero uses Friend
Trade Places: Hero stands; Friend bleeds 1; Hero uses Friend; Foe attacks Friend
Changeling: Friend is burning; Hero uses Friend; Friend starts; Hero starts
Wandering Arrow: Hero stands; Hero wields bow; Hero uses Foe
Leaf Dance: Hero uses Foe; Hero plays step_out
Thorn in the Leaves: Hero counts 1; Other stands; Hero uses Foe; Hero joins Other
Moonstruck: Hero stands; Foe as bell_warden; Hero uses Foe; Foe attacks Friend; Foe attacks Friend
Full Moon: Hero uses Foe; Foe attacks Friend
Starlit Eyes: Hero meets 4; Hero hunts Foe
Take My Hand: Hero meets 4; Friend hunts Foe

# Fighter
Fighter: Foe plays step_out
Shield Bash: Foe as bell_warden; Hero uses Foe; Friend attacks Foe; Hero attacks Foe
Shove: Hero uses Foe; Foe hunts Friend
Call Out: Foe as bell_warden; Friend bleeds 5; Hero uses Foe; Foe hunts Friend
Come Here: Foe stands; Friend stands; Hero uses Foe; Foe hunts Friend
On Your Feet: Friend takes 10; Hero uses Friend; Foe attacks Friend
Get Behind Me: Hero uses Friend; Foe attacks Friend
Show the Opening: Friend bleeds 5; Hero uses Friend; Friend attacks Foe; Friend attacks Foe; Friend attacks Other
There!: Hero uses Friend; Friend attacks Foe
Cleave: Foe bleeds 5; Hero uses Foe
Harvest: Friend becomes foe; Friend bleeds 5; Foe bleeds 5; Hero uses Friend
Sunder: Foe as tollkeeper; Hero uses Foe; Friend attacks Foe; Hero attacks Foe; Friend attacks Foe; Hero attacks Foe
Clean Break: Hero uses Foe
Charge: Hero stands; Hero joins Foe; Hero uses Foe
Bowl Over: Hero stands; Hero joins Foe; Hero uses Foe; Friend attacks Foe
Riposte: Foe attacks Hero
Twist: Foe misses Hero; Foe attacks Hero

# Mage
Mage: Hero plays cinder_lash; Hero plays cinder_lash; Hero presses Foe
Force Dart: Foe as bell_warden; Hero stands; Foe is held; Hero uses Foe; Foe hunts Friend
Second Dart: Hero uses Foe
Rime: Foe stands; Hero uses Foe; Foe hunts Friend
Brittle: Hero uses Foe; Friend attacks Foe
Borrowed Hour: Hero stands; Friend takes 10; Hero uses Friend
Borrowed Day: Hero uses Friend; Friend presses Foe
Sigil of Warding: Hero uses Friend; Foe attacks Friend; Other attacks Friend
Barbed Sigil: Hero uses Friend; Foe attacks Friend
Rift Lance: Hero counts 3; Hero uses Foe
Unravel: Foe as tollkeeper; Hero stands; Hero uses Foe
Loose Ends: Foe as queue_ghost; Hero uses Foe; Foe ends; Hero hunts Other; Foe plays queue_ghost.tut; Hero attacks Foe
Step Between: Hero wields bow; Hero uses; Hero attacks Foe
Room for Two: Friend wields bow; Hero uses; Friend attacks Foe
Ground the Charge: Hero counts 4; Hero uses
Lightning Rod: Hero counts 4; Hero bleeds 1; Hero uses Friend

# Orc
Orc: Hero counts 4; Hero attacks Foe
Headbutt: Foe as bell_warden; Hero uses Foe; Friend plays step_out; Foe hunts Friend
Seeing Stars: Hero counts 2; Hero uses Foe; Hero attacks Foe; Hero attacks Foe
Show Your Tusks: Hero uses Foe; Foe hunts Hero
Run, Then: Hero uses Foe; Foe plays step_out
Walk It Off: Hero counts 5; Hero uses Friend; Friend attacks Foe
Other Cheek: Friend is confused; Hero uses Friend; Friend attacks Foe
War Drum: Other becomes hireling; Hero stands; Hero uses Friend; Friend attacks Foe; Other attacks Foe
Marching Song: Hero uses Friend; Friend tests morale
Whirl: Friend becomes foe; Friend becomes large; Foe becomes large; Hero uses Foe
Mind Your Head: Hero uses Foe
Throw Them: Hero uses Foe
Skittles: Hero uses Foe; Friend attacks Other
Bite Down: Foe as sluice_eel; Friend stands; Other stands; Friend bleeds 5; Hero uses Foe; Foe hunts Friend; Foe hunts Friend
A Light Meal: Hero uses Foe; Foe ends
Crescendo: Hero counts 5; Hero strains
Encore: Hero counts 5; Hero strains
No Such Thing as a Door: Hero tests force

# Rogue
Rogue: Foe is prone; Hero attacks Foe
Pinning Shot: Foe stands; Hero stands; Hero wields bow; Hero uses Foe; Foe hunts Friend
Clipped Wings: Foe becomes flying; Hero stands; Hero wields bow; Hero uses Foe; Friend attacks Foe
Pocket Sand: Foe as tollkeeper; Hero uses Foe; Foe hunts Friend
And Gone: Hero uses Foe; Other attacks Hero
Covering Fire: Hero stands; Hero uses Friend; Friend plays step_out
Warning Shot: Hero uses Friend; Foe attacks Friend
Nip of Something: Friend is frightened; Hero uses Friend; Friend attacks Foe
One for Me: Hero uses Friend
Long Shot: Hero stands; Hero wields bow; Hero uses Foe
Dead Centre: Hero stands; Hero wields bow; Hero uses Foe
Backstab: Hero uses Foe; Friend plays step_out
Between the Ribs: Hero is hidden; Hero uses Foe
Hamstring: Foe as bell_warden; Hero uses Foe; Foe plays withdraw
Limping: Hero uses Foe; Hero uses Foe
Light Fingers: Hero explores; Hero has lockpicks; Hero plays lost_property.pick_the_lock
Slip Away: Hero stands; Hero wields bow; Hero uses; Hero attacks Foe
Who, Me?: Foe as bell_warden; Hero stands; Hero wields bow; Hero uses; Hero attacks Foe; Foe hunts Hero

# Aspects
Steady Voice: Friend tests morale
Drilled: Hero fights
Nobody Left Behind: Friend plays step_out
Close Ranks: Hero plays defend; Foe attacks Friend
Now!: Hero uses Friend
Red Mist: Hero keeps 0; Hero attacks Foe
Past Fear: Hero is frightened; Hero attacks Foe
Not Yet: Hero takes 30; Hero presses Foe; Foe ends
Let Go: Hero attacks Foe
Howl: Foe as drowned_porter; Other as drowned_porter; Hero uses Foe; Foe attacks Friend; Other attacks Friend; Foe attacks Friend; Other attacks Friend
Shadow Step: Hero stands; Hero is prone; Hero hunts Foe
Night Eyes: Hero meets 4; Hero hunts Foe
Hollow: Hero stands; Hero keeps 0; Foe as auditor; Foe stands; Foe attacks Hero
Eclipse: Hero attacks Foe; Foe attacks Friend; Foe attacks Friend
Swallow the Light: Hero uses; Foe hunts Friend; Other hunts Friend
Hard Knuckles: Hero wields unarmed; Hero attacks Foe
Clinch: Friend stands; Hero wields unarmed; Hero attacks Foe; Foe hunts Friend
Roll With It: Hero keeps 0; Foe attacks Hero
Wrist Lock: Hero wields unarmed; Hero uses Foe
Human Shield: Other is held; Foe attacks Hero
Triage: Friend takes 10; Friend tests death
Where It Hurts: Foe is held; Hero attacks Foe
Good Stitches: Hero explores; Friend has rations; Hero plays rest
This Will Sting: Hero uses
Nerve Strike: Hero attacks Foe; Foe attacks Friend
Unremarkable: Hero wields bow; Hero fights; Hero attacks Foe
Clean Work: Hero is hidden; Foe bleeds 5; Hero attacks Foe; Hero attacks Other
Patience: Hero stands; Hero wields bow; Hero is hidden; Hero ends; Hero attacks Foe
Killing Stroke: Hero is hidden; Hero attacks Foe
Vanish: Hero wields bow; Hero uses; Hero attacks Foe
Shieldmate: Hero has shield; Foe attacks Friend
Rooted: Foe stands; Hero is held; Hero hunts Foe
Answering Wall: Hero plays defend; Foe attacks Hero
Interpose: Foe attacks Friend
Ember Heart: Hero keeps 0; Hero is burning; Hero starts
Feed the Flame: Hero keeps 0; Foe is burning; Foe hunts Hero
Scalding Blood: Hero keeps 0; Foe attacks Hero; Foe starts
Kindle: Hero attacks Foe; Foe starts
Flashover: Friend stands; Hero uses Foe
Forewarned: Hero keeps 0; Hero fights; Foe hunts Hero
Two Futures: Hero builds core; Hero hunts Foe
Duck: Foe attacks Friend
It Is Written: Hero rolls 15; Hero uses; Hero rolls 5; Hero attacks Foe
Patter: Hero tests talk
Play to the Crowd: Hero keeps 0; Foe misses Hero; Other attacks Hero
Wrong Man: Foe misses Hero
Look Behind You: Hero uses Foe; Hero attacks Foe
Shell Game: Foe as drowned_porter; Other as drowned_porter; Hero uses Foe; Foe attacks Friend; Other attacks Friend

# Kits
Verdant Disciple: Hero wields club; Hero attacks Foe
Grasping Roots: Foe as bell_warden; Friend stands; Hero wields club; Hero attacks Foe; Foe hunts Friend
Barkskin: Foe attacks Hero
Archer: Hero stands; Hero wields bow; Foe bleeds 5; Hero attacks Foe
Point Blank: Hero wields bow; Hero attacks Foe
Overwatch: Hero stands; Foe stands; Foe bleeds 5; Hero wields bow; Hero uses; Foe hunts Friend
Fire Arrow: Hero stands; Hero wields bow; Hero uses Foe; Foe starts; Foe ends; Foe starts
Animal Trainer: Hero uses Foe
Drag Down: Hero plays animal_trainer; Hero attacks Foe
Good Nose: Friend is surprised; Friend hunts Foe
Soothe: Foe as sluice_eel; Hero uses Foe
Gravetender: Foe as drowned_porter; Foe attacks Hero
Not Your Time: Friend takes 10; Friend takes 1; Friend takes 1
Play Dead: Hero bleeds 3; Hero uses; Foe hunts Hero
Stonecutter: Hero tests climb
Find the Flaw: Foe as bell_warden; Hero attacks Foe
Lamplighter: Hero is lit; Hero meets 4; Hero hunts Foe
Slow Match: Hero builds light
Flare: Foe as tollkeeper; Other as sluice_eel; Hero uses Foe; Foe attacks Friend; Other attacks Hero
Warm Glow: Hero is lit; Friend tests morale
Locksmith: Hero tests lock
Salvage: Foe stands; Hero uses; Foe joins Hero
False Bottom: Hero loots
Hot Meal: Hero explores; Hero plays rest
Catch!: Hero has salve; Hero uses Friend
Scrounger: Hero meets 2
Duellist: Friend stands; Other stands; Foe attacks Hero
Challenge: Friend bleeds 3; Hero uses Foe; Foe attacks Friend
Feint: Hero misses Foe; Hero attacks Foe
First Blood: Hero attacks Foe
Terms: Foe bleeds 10; Hero uses Foe
Fair Copy: Friend plays knit; Hero departs; Hero bleeds 5; Hero reads
Careful Reader: Hero bleeds 1; Hero has knit; Hero reads; Hero reads
Surveyor: Friend builds search
Forged Papers: Foe as auditor; Hero uses

# Spells
Weird: Hero explores; Hero has rations; Friend has rations; Hero uses; Hero plays rest
Knit: Friend bleeds 1; Hero bleeds 20; Hero uses Friend
Common Blood: Hero bleeds 3; Friend bleeds 3; Hero uses
Iron Skin: Hero bleeds 20; Friend bleeds 20; Foe as tollkeeper; Hero uses; Foe attacks Hero; Foe attacks Hero
Quicken: Hero uses; Hero hunts Foe; Hero hunts Foe
Rubble Servant: Hero uses; Hero sends Foe; Hero sends Foe; Hero sends Foe; Hero sends Foe
Cinder Lash: Hero bleeds 20; Friend bleeds 20; Hero uses Foe; Foe starts
Grave Chill: Friend as tally_rat; Foe as tally_rat; Other as lampsnuffer; Hero uses Foe
Cobweb: Hero bleeds 20; Friend bleeds 20; Foe as tollkeeper; Other as sluice_eel; Hero stands; Friend stands; Hero uses Foe; Foe hunts Friend; Other hunts Hero
Hush: Hero explores; Hero uses; Friend builds very_loud

# Gear, ties and backgrounds
Leathers: Foe attacks Hero
Mail: Foe attacks Hero
Plate: Foe attacks Hero
Shield: Foe attacks Hero
Torch: Hero meets 4; Hero departs; Hero hunts Foe
Lantern: Hero meets 4; Hero departs; Hero hunts Foe
Rations: Hero explores; Hero plays rest
Rope: Friend tests climb
Crowbar: Hero tests force
Lockpicks: Hero explores; Hero plays lost_property.pick_the_lock
Salve: Hero explores; Hero uses
Heir: Friend becomes hireling; Friend departs
Rescued: Hero tests trap
Pardoned: Hero loots
Sworn: Friend tests morale
Miner: Hero tests force
Bargehand: Hero tests swim
Clerk: Hero tests records
Poacher: Hero tests hide
Deserter: Hero tests search
Pedlar: Hero tests talk
